endings_format_source = files('ck-endings-format.c')

engine_sources = endings_format_source + files(
  'ck-endings.c',
  'ck-engine.c',
  'ck-matched.c',
  'ck-oversight.c',
  'ck-plain-eval.c',
  'ck-plain-search.c',
  'ck-protocol.c',
  'ck-solver.c',
)

embed = find_program(meson.project_source_root() / 'build-aux' / 'embed')

subdir('book')
subdir('master')

engine_lib = static_library('engine', engine_sources,
  dependencies: [rules_dep, math_dep],
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: [rules_dep, math_dep])
