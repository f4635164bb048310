cli_sources = files(
  'ck-command.c',
  'ck-command-moves.c',
  'ck-command-perft.c',
  'main.c',
)

cli = executable('checkers-cli', cli_sources, dependencies: engine_dep, install: true)
