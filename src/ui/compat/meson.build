ui_sources += files(
  'ck-compat-chooser.c',
  'ck-compat-dialog.c',
  'ck-compat-toast.c',
  'ck-compat.c',
)
