foreach name : ['mistake-ranking', 'mistake-survey', 'review-queue']
  gtests += {
    name: {
      'suite': 'model',
      'sources': files(f'test-@name@.c'),
      'dependencies': [library_fixture_dep],
    },
  }
endforeach
