ui_sources += files(
  'ck-analysis-page.c',
  'ck-review-page.c',
  'ck-review-summary.c',
  'ck-score-graph.c',
  'ck-verdict-card.c',
)

ui_resources += [
  'coach/ck-analysis-page.ui',
  'coach/ck-review-page.ui',
  'coach/ck-verdict-card.ui',
  'coach/coach.css',
  'icons/scalable/actions/ck-next-mistake-symbolic-rtl.svg',
  'icons/scalable/actions/ck-next-mistake-symbolic.svg',
  'icons/scalable/actions/ck-previous-mistake-symbolic-rtl.svg',
  'icons/scalable/actions/ck-previous-mistake-symbolic.svg',
]
