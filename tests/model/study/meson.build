foreach name : ['editor', 'setup', 'study']
  gtests += {
    name: {
      'suite': 'model',
      'sources': files(f'test-@name@.c'),
      'dependencies': [library_fixture_dep, pdn_test_dep],
    },
  }
endforeach
