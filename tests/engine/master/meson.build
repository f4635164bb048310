foreach name : ['evaluator', 'master', 'master-endings', 'threads', 'training']
  gtests += {
    name: {
      'suite': 'engine',
      'sources': files('test-' + name + '.c'),
      'dependencies': [name == 'training' ? train_dep : engine_dep],
    },
  }
endforeach
