foreach name : ['numbers', 'theme', 'words']
  gtests += {
    name: {'suite': 'ui', 'sources': files('test-@0@.c'.format(name)), 'dependencies': [ui_dep]},
  }
endforeach

executable('bench-board', 'bench-board.c',
  dependencies: [test_support_dep, ui_dep],
  build_by_default: false,
)
