engine_sources += files(
  'ck-advice.c',
  'ck-assess.c',
  'ck-explain.c',
  'ck-fault.c',
  'ck-judgement.c',
  'ck-motif.c',
)
