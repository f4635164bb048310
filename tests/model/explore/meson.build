explore_fixture_dep = declare_dependency(
  link_with: static_library('explore-fixture', 'explore-fixture.c',
    dependencies: [test_support_dep, model_dep],
  ),
  include_directories: '.',
  dependencies: model_dep,
)

foreach name : ['explorer', 'position-index']
  gtests += {
    name: {
      'suite': 'model',
      'sources': files('test-@0@.c'.format(name)),
      'dependencies': [explore_fixture_dep],
    },
  }
endforeach

benchmark('explorer',
  executable('bench-explorer', 'bench-explorer.c',
    dependencies: [test_support_dep, explore_fixture_dep],
    build_by_default: false,
  ),
  timeout: 600,
)
