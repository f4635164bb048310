model_sources += files(
  'ck-analysis.c',
  'ck-review.c',
  'ck-review-job.c',
  'ck-walkthrough.c',
)
