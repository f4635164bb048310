ui_sources += files(
  'ck-form-chart.c',
  'ck-learning-group.c',
  'ck-mistake-group.c',
  'ck-mistake-row.c',
  'ck-people-group.c',
  'ck-rating-chart.c',
  'ck-rating-group.c',
  'ck-review-row.c',
  'ck-statistics-page.c',
  'ck-tally-bar.c',
  'ck-tally-row.c',
)

ui_resources += [
  'statistics/ck-learning-group.ui',
  'statistics/ck-mistake-group.ui',
  'statistics/ck-mistake-row.ui',
  'statistics/ck-people-group.ui',
  'statistics/ck-rating-group.ui',
  'statistics/ck-review-row.ui',
  'statistics/ck-statistics-page.ui',
  'statistics/ck-tally-row.ui',
  'statistics/statistics.css',
]
