coach_sources = files(
  'ck-advice.c',
  'ck-annotate.c',
  'ck-assess.c',
  'ck-draw-answer.c',
  'ck-explain.c',
  'ck-facts.c',
  'ck-fault.c',
  'ck-game-review.c',
  'ck-judge.c',
  'ck-jury.c',
  'ck-losing-move.c',
  'ck-motif.c',
  'ck-quiet-motif.c',
  'ck-story.c',
  'ck-trail.c',
  'ck-verdict.c',
)

coach_lib = static_library('coach', coach_sources, dependencies: [engine_dep, game_dep])

coach_dep = declare_dependency(link_with: coach_lib, dependencies: [engine_dep, game_dep])
