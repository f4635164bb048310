ui_sources += files(
  'ck-announce.c',
  'ck-banner.c',
  'ck-click-guard.c',
  'ck-compat-chooser.c',
  'ck-compat-dialog.c',
  'ck-compat-toast.c',
  'ck-compat.c',
  'ck-dialog.c',
  'ck-lazy-menu.c',
  'ck-navigation.c',
  'ck-subpage.c',
  'ck-switcher-title.c',
  'ck-text.c',
  'ck-toast.c',
  'ck-words.c',
)

ui_resources += ['common/ck-banner.ui', 'common/common.css']
