i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators:', '--add-location=file'],
)
