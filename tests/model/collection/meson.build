collection_fixture_dep = declare_dependency(
  link_with: static_library('collection-fixture', 'collection-fixture.c',
    dependencies: [test_support_dep, library_fixture_dep],
    include_directories: '../library',
  ),
  dependencies: library_fixture_dep,
  include_directories: '../library',
)

foreach name : ['bookcase', 'collection-bytes', 'collection-writes', 'player-filter']
  gtests += {
    name: {
      'suite': 'model',
      'sources': files('test-@0@.c'.format(name)),
      'dependencies': [collection_fixture_dep],
    },
  }
endforeach

benchmark('collection',
  executable('bench-collection', 'bench-collection.c',
    dependencies: [test_support_dep, collection_fixture_dep],
    build_by_default: false,
  ),
  timeout: 600,
)
