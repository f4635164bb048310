gtests += {
  'document': {'suite': 'game', 'sources': files('test-document.c'), 'dependencies': pdn_test_dep},
}
