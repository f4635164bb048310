subdir('train')
subdir('puzzles')
