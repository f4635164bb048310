ui_sources += files(
  'ck-entry-details.c',
  'ck-move-notes.c',
  'ck-viewer-page.c',
)

ui_resources += [
  'study/ck-move-notes.ui',
  'study/ck-viewer-page.ui',
  'study/study.css',
]
