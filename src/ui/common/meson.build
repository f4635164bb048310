ui_sources += files(
  'ck-announce.c',
  'ck-banner.c',
  'ck-coach-words.c',
  'ck-collection-chooser.c',
  'ck-dialog.c',
  'ck-export-actions.c',
  'ck-file-chooser.c',
  'ck-game-caption.c',
  'ck-hand-over.c',
  'ck-lazy-menu.c',
  'ck-name-menu.c',
  'ck-navigation.c',
  'ck-record-words.c',
  'ck-rules-row.c',
  'ck-squeezer.c',
  'ck-subpage.c',
  'ck-tag-list.c',
  'ck-text.c',
  'ck-toast.c',
  'ck-words.c',
)

ui_resources += ['common/common.css']
