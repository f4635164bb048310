learn_fixture_dep = declare_dependency(
  link_with: static_library('learn-fixture', 'learn-fixture.c',
    dependencies: [test_support_dep, model_dep],
  ),
  dependencies: model_dep,
)

foreach name : ['exercise', 'learner', 'lessons', 'practice', 'progress', 'puzzle-picker', 'puzzle-session', 'rule-sets']
  gtests += {
    name: {
      'suite': 'model',
      'sources': files('test-@0@.c'.format(name)),
      'dependencies': [learn_fixture_dep],
    },
  }
endforeach
