# Each layer is a static library that may use only the layers that its dependencies name.
subdir('rules')
subdir('game')
subdir('formats')
subdir('engine')
subdir('coach')
subdir('tools')
subdir('model')
subdir('cli')
if get_option('app')
  subdir('ui')
endif
