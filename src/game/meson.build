game_sources = files(
  'ck-document.c',
  'ck-judgement.c',
  'ck-node.c',
  'ck-odds.c',
  'ck-played-game.c',
  'ck-position-index.c',
  'ck-tags.c',
)

game_lib = static_library('game', game_sources, dependencies: rules_dep)

game_dep = declare_dependency(link_with: game_lib, dependencies: rules_dep)
