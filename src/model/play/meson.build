model_sources += files(
  'ck-adviser.c',
  'ck-opponent.c',
  'ck-play.c',
  'ck-question.c',
  'ck-refusal.c',
  'ck-route.c',
  'ck-session.c',
  'ck-table.c',
  'ck-thinker.c',
)
