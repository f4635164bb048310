play_fixture_dep = declare_dependency(
  link_with: static_library('play-fixture', 'play-fixture.c', 'session-fixture.c',
    dependencies: [test_support_dep, library_fixture_dep],
  ),
  dependencies: library_fixture_dep,
)

foreach name : ['adviser', 'clock', 'cores', 'ending-store', 'offer', 'people', 'play',
               'rule-sets', 'session', 'table', 'table-rule-sets']
  gtests += {
    'play-' + name: {
      'suite': 'model',
      'sources': files('test-@0@.c'.format(name)),
      'dependencies': [play_fixture_dep],
    },
  }
endforeach
