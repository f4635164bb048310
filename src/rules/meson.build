rules_sources = files(
  'ck-fen.c',
  'ck-game.c',
  'ck-move.c',
  'ck-movegen.c',
  'ck-position.c',
)

subdir('pdn')

rules_lib = static_library('rules', rules_sources,
  include_directories: project_includes,
  dependencies: glib_dep,
)

rules_dep = declare_dependency(
  link_with: rules_lib,
  include_directories: project_includes,
  dependencies: glib_dep,
)
