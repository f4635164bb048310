miner_lib = static_library('miner',
  'ck-deal.c', 'ck-label.c', 'ck-miner.c', 'ck-shot.c', 'ck-solution.c', 'ck-stock.c',
  dependencies: [coach_dep, formats_dep],
)

miner_dep = declare_dependency(link_with: miner_lib, dependencies: [coach_dep, formats_dep])

executable('mine-puzzles', 'mine-puzzles.c', dependencies: miner_dep)
