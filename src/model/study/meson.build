model_sources += files(
  'ck-setup.c',
  'ck-study.c',
)
