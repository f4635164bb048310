ui_sources += files(
  'ck-article.c',
  'ck-exercise-view.c',
  'ck-learn-card.c',
  'ck-learn-page.c',
  'ck-learner-button.c',
  'ck-lesson-page.c',
  'ck-practice-page.c',
  'ck-puzzle-page.c',
  'ck-series-page.c',
  'ck-topic-row.c',
)

ui_resources += [
  'learn/ck-exercise-view.ui',
  'learn/ck-learn-card.ui',
  'learn/ck-learn-page.ui',
  'learn/ck-lesson-page.ui',
  'learn/ck-practice-page.ui',
  'learn/ck-puzzle-page.ui',
  'learn/learn.css',
]
