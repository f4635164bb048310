gtests += {
  'setup': {'suite': 'model', 'sources': files('test-setup.c'), 'dependencies': model_dep},
  'study': {
    'suite': 'model',
    'sources': files('test-study.c'),
    'dependencies': [model_dep, pdn_test_dep],
  },
}
