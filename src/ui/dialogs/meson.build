ui_sources += files('ck-about.c', 'ck-endings-group.c', 'ck-preferences.c', 'ck-shortcuts.c')
ui_resources += ['dialogs/ck-endings-group.ui', 'dialogs/ck-preferences.ui']
