ui_sources += files('ck-about.c', 'ck-preferences.c', 'ck-shortcuts.c')
ui_resources += ['dialogs/ck-preferences.ui']
