engine_sources = files(
  'ck-level.c',
)

subdir('master')
subdir('review')

engine_lib = static_library('engine', engine_sources,
  dependencies: [rules_dep, math_dep],
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: [rules_dep, math_dep])
