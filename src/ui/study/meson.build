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

ui_sources += files('ck-explorer-panel.c', 'ck-explorer-rows.c', 'ck-result-bar.c')
ui_resources += ['study/ck-explorer-panel.ui', 'study/explorer.css']
