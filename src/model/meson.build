model_sources = files(
  'ck-cursor.c',
  'ck-names.c',
)

subdir('play')
subdir('library')
subdir('collection')
subdir('study')
subdir('coach')
subdir('explore')
subdir('learn')
subdir('mistakes')

model_deps = [coach_dep, formats_dep, gio_dep, json_dep]

model_lib = static_library('model', model_sources,
  c_pch: '../../build-aux/precompiled-model.h',
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
