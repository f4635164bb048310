pdn_test_lib = static_library('pdn-test', 'ck-pdn-test.c', dependencies: formats_dep)
pdn_test_dep = declare_dependency(link_with: pdn_test_lib, include_directories: '.',
  dependencies: formats_dep,
)

foreach name : [
  'pdn-habits', 'pdn-input', 'pdn-misreadings', 'pdn-review', 'pdn-samples', 'pdn-variants',
  'pdn-writer',
]
  gtests += {
    name: {'suite': 'formats', 'sources': files(f'test-@name@.c'), 'dependencies': pdn_test_dep},
  }
endforeach
