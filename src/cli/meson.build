cli_sources = files(
  'ck-command.c',
  'ck-command-bench.c',
  'ck-command-convert.c',
  'ck-command-endings.c',
  'ck-command-engine.c',
  'ck-command-explore.c',
  'ck-command-moves.c',
  'ck-command-perft.c',
  'ck-command-replay.c',
  'ck-command-review.c',
  'ck-command-solve.c',
  'ck-pdn-input.c',
  'ck-position-input.c',
  'main.c',
)

cli = executable('checkers-cli', cli_sources,
  dependencies: [coach_dep, formats_dep],
  install: true,
)
