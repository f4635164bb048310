endings_sources = files(
  'ck-endings-maker.c',
  'ck-endings.c',
  'endings/ck-arena.c',
  'endings/ck-bit-matrix.c',
  'endings/ck-ending-draft.c',
  'endings/ck-ending-table.c',
  'endings/ck-material.c',
  'endings/ck-retrograde.c',
  'endings/ck-sweep.c',
)

engine_sources = endings_sources + files(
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
