model_sources += files(
  'ck-analysis.c',
  'ck-judge-job.c',
  'ck-review.c',
  'ck-walkthrough.c',
)
