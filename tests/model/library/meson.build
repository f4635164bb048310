library_fixture_dep = declare_dependency(
  link_with: static_library('library-fixture', 'library-fixture.c',
    dependencies: [test_support_dep, model_dep],
  ),
  include_directories: '.',
  dependencies: model_dep,
)

foreach name : ['format-2', 'merging', 'notes', 'browser', 'damage', 'disk', 'library', 'json-game', 'sharing', 'past-variants', 'statistics']
  gtests += {
    name: {
      'suite': 'model',
      'sources': files('test-@0@.c'.format(name)),
      'dependencies': [library_fixture_dep],
    },
  }
endforeach

benchmark('library',
  executable('bench-library', 'bench-library.c',
    dependencies: [test_support_dep, library_fixture_dep],
    build_by_default: false,
  ),
  timeout: 300,
)
