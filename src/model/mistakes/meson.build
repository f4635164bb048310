model_sources += files(
  'ck-mistake-kind.c',
  'ck-mistake-ranking.c',
  'ck-mistake-survey.c',
  'ck-review-queue.c',
)
