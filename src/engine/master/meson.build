engine_sources += files(
  'ck-evaluator-avx2.c',
  'ck-evaluator-neon.c',
  'ck-evaluator.c',
  'ck-master.c',
  'ck-network.c',
  'ck-ordering.c',
  'ck-path.c',
  'ck-root.c',
  'ck-search.c',
  'ck-solved-root.c',
  'ck-team.c',
  'ck-transpositions.c',
)

engine_sources += custom_target('networks',
  input: files(
    'networks/casual.bin',
    'networks/english.bin',
    'networks/international.bin',
    'networks/italian.bin',
    'networks/russian.bin',
    'networks/spanish.bin',
  ),
  output: 'ck-network-files.h',
  command: [embed, '@INPUT@'],
  capture: true,
)
