foreach name : ['motif', 'quiet-motif', 'judgement', 'game-review', 'story']
  gtests += {
    name: {'suite': 'coach', 'sources': files('test-' + name + '.c'), 'dependencies': coach_dep},
  }
endforeach

gtests += {
  'miner': {'suite': 'coach', 'sources': files('test-miner.c'), 'dependencies': miner_dep},
}
