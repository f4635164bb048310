subdir('pdn')
