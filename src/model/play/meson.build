model_sources += files(
  'ck-line-player.c',
  'ck-opponent.c',
  'ck-play.c',
  'ck-table.c',
  'ck-thinker.c',
)
