foreach name : ['endings', 'levels', 'protocol', 'solver']
  gtests += {
    name: {'suite': 'engine', 'sources': files(f'test-@name@.c'), 'dependencies': engine_dep},
  }
endforeach

test_depends += cli
gtests += {
  'match': {
    'suite': 'engine',
    'sources': files('test-match.c'),
    'dependencies': [
      match_dep,
      declare_dependency(compile_args: '-DCLI_PATH="@0@"'.format(cli.full_path())),
    ],
  },
}

subdir('master')
subdir('review')
