# Built from its few sources alone, so that the tables are solved again only when those change,
# and optimised in every kind of build, since the build waits for it.
build_endings = executable('build-endings',
  ['ck-build-endings.c', endings_format_source, movegen_sources],
  include_directories: project_includes,
  dependencies: glib_dep,
  override_options: ['optimization=2', 'b_sanitize=none'],
)

endings = custom_target('endings',
  output: 'endings.bin',
  command: [build_endings, '@OUTPUT@'],
  install: true,
  install_dir: pkgdatadir,
)

meson.add_devenv({'CHECKERS_ENDINGS': endings.full_path()})

subdir('match')
subdir('train')
subdir('puzzles')
