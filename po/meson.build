# Reading the list makes meson configure again when a language is added.
import('fs').read('LINGUAS')

gettext_targets = i18n.gettext(meson.project_name(),
  preset: 'glib',
  data_dirs: '..' / 'data' / 'lessons',
  args: ['--add-comments=Translators:', '--add-location=file'],
)
translations = gettext_targets[0]
