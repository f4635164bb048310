foreach name : ['theme', 'words']
  gtests += {
    name: {'suite': 'ui', 'sources': files('test-@0@.c'.format(name)), 'dependencies': [ui_dep]},
  }
endforeach
