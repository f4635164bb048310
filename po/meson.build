gettext_targets = i18n.gettext(meson.project_name(),
  preset: 'glib',
  data_dirs: '..' / 'data' / 'lessons',
  args: ['--add-comments=Translators:', '--add-location=file'],
)
translations = gettext_targets[0]
