model_sources += files(
  'ck-explored-move.c',
  'ck-explorer.c',
  'ck-game-index.c',
  'ck-visit-list.c',
)
