formats_sources = []

subdir('json')
subdir('pdn')

formats_deps = [game_dep, json_dep]

formats_lib = static_library('formats', formats_sources, dependencies: formats_deps)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
