model_sources += files(
  'ck-analysis.c',
  'ck-review.c',
  'ck-walkthrough.c',
)
