coach_sources = files(
  'ck-advice.c',
  'ck-annotate.c',
  'ck-assess.c',
  'ck-draw-answer.c',
  'ck-explain.c',
  'ck-fault.c',
  'ck-judge.c',
  'ck-motif.c',
)

coach_lib = static_library('coach', coach_sources, dependencies: [engine_dep, game_dep])

coach_dep = declare_dependency(link_with: coach_lib, dependencies: [engine_dep, game_dep])
