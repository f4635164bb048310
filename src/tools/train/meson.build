train_lib = static_library('train',
  'ck-fit.c',
  'ck-gradient.c',
  'ck-model.c',
  'ck-sample.c',
  'ck-self-play.c',
  # Either would keep the loops from being vectorised.
  c_args: ['-fno-math-errno', '-fno-trapping-math'],
  dependencies: engine_dep,
)

train_dep = declare_dependency(link_with: train_lib, dependencies: engine_dep)

train = executable('train', 'main.c', dependencies: train_dep)
