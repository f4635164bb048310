# Each layer is a static library that may use only the layers that its dependencies name.
subdir('rules')
subdir('engine')
subdir('tools')
subdir('model')
subdir('cli')
subdir('ui')
