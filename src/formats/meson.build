formats_sources = []

subdir('pdn')

formats_lib = static_library('formats', formats_sources, dependencies: game_dep)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: game_dep)
