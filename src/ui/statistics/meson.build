ui_sources += files(
  'ck-form-chart.c',
  'ck-statistics-page.c',
  'ck-tally-bar.c',
  'ck-tally-row.c',
)

ui_resources += [
  'statistics/ck-statistics-page.ui',
  'statistics/ck-tally-row.ui',
  'statistics/statistics.css',
]
