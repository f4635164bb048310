gtests += {
  'coach': {
    'suite': 'model',
    'sources': files('test-coach.c'),
    'dependencies': [model_dep, pdn_test_dep],
  },
}
