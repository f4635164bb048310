ui_sources += files(
  'ck-absence.c',
  'ck-collection-actions.c',
  'ck-import.c',
  'ck-main-view.c',
  'ck-play-actions.c',
  'ck-practice-actions.c',
  'ck-quit-guard.c',
  'ck-study-actions.c',
  'ck-window.c',
)

ui_resources += ['window/ck-main-view.ui', 'window/ck-window.ui']
