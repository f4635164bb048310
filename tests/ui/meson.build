foreach name : ['game-caption', 'numbers', 'theme', 'words']
  gtests += {
    name: {'suite': 'ui', 'sources': files('test-@0@.c'.format(name)), 'dependencies': [ui_dep]},
  }
endforeach

# For tests of widgets, which run on an X server of their own.
ui_fixture_dep = declare_dependency(
  link_with: static_library('ui-fixture', 'ui-fixture.c',
    dependencies: [test_support_dep, ui_deps],
  ),
  include_directories: '.',
  dependencies: ui_dep,
)

widget_tests = [
  'ballot-list',
  'banner',
  'board',
  'board-layout',
  'diagram',
  'explorer-panel',
  'game-card',
  'move-list',
  'navigation',
  'play-page',
  'rating-chart',
  'switcher-header',
  'tally-bar',
  'toast',
  'toolbar-view',
]

foreach name : widget_tests
  gtests += {
    name: {
      'suite': 'ui',
      'sources': files('test-@0@.c'.format(name)),
      'dependencies': [ui_fixture_dep],
    },
  }
endforeach

executable('bench-board', 'bench-board.c',
  dependencies: [test_support_dep, ui_dep],
  build_by_default: false,
)
