subdir('master')
subdir('review')
