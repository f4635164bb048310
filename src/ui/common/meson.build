ui_sources += files(
  'ck-announce.c',
  'ck-banner.c',
  'ck-click-guard.c',
  'ck-coach-words.c',
  'ck-dialog.c',
  'ck-export-actions.c',
  'ck-file-chooser.c',
  'ck-game-caption.c',
  'ck-lazy-menu.c',
  'ck-navigation.c',
  'ck-subpage.c',
  'ck-switcher-title.c',
  'ck-text.c',
  'ck-toast.c',
  'ck-words.c',
)

ui_resources += ['common/ck-banner.ui', 'common/common.css']
