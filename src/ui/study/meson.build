ui_sources += files(
  'ck-ballot-list.c',
  'ck-ballot-page.c',
  'ck-entry-details.c',
  'ck-move-notes.c',
  'ck-setup-page.c',
  'ck-viewer-page.c',
)

ui_resources += [
  'study/ck-ballot-list.ui',
  'study/ck-ballot-page.ui',
  'study/ck-move-notes.ui',
  'study/ck-setup-page.ui',
  'study/ck-viewer-page.ui',
  'study/study.css',
]
