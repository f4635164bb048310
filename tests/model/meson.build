subdir('library')
subdir('collection')
subdir('play')
subdir('study')
subdir('coach')
subdir('explore')
subdir('learn')
subdir('mistakes')

gtests += {
  'cursor': {
    'suite': 'model',
    'sources': files('test-cursor.c'),
    'dependencies': [model_dep, pdn_test_dep],
  },
}
