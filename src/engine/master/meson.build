engine_sources += files(
  'ck-evaluator-avx2.c',
  'ck-evaluator.c',
  'ck-master.c',
  'ck-network.c',
  'ck-ordering.c',
  'ck-path.c',
  'ck-root.c',
  'ck-search.c',
  'ck-transpositions.c',
)

engine_sources += gnome.compile_resources('ck-network-resources', 'networks.gresource.xml',
  c_name: 'ck_network',
)
