foreach name : ['motif', 'judgement']
  gtests += {
    name: {'suite': 'engine', 'sources': files('test-' + name + '.c'), 'dependencies': engine_dep},
  }
endforeach

gtests += {
  'miner': {'suite': 'engine', 'sources': files('test-miner.c'), 'dependencies': miner_dep},
}
