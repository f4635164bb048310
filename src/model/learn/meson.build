model_sources += files(
  'ck-progress.c',
)
