foreach name : ['endings', 'endings-maker', 'levels', 'matched', 'protocol', 'solver', 'variant-play']
  gtests += {
    name: {'suite': 'engine', 'sources': files(f'test-@name@.c'), 'dependencies': engine_dep},
  }
endforeach

test_depends += cli
cli_path_dep = declare_dependency(compile_args: '-DCLI_PATH="@0@"'.format(cli.full_path()))

gtests += {
  'engine-command': {
    'suite': 'engine',
    'sources': files('test-engine-command.c'),
    'dependencies': cli_path_dep,
  },
  'match': {
    'suite': 'engine',
    'sources': files('test-match.c'),
    'dependencies': [match_dep, cli_path_dep],
  },
}

subdir('book')
subdir('master')
