test_depends += cli
test_env.set('CHECKERS_BUILD_ENDINGS', build_endings.full_path())
test_env.set('CHECKERS_CLI', cli.full_path())

gtests += {'cli': {'suite': 'cli', 'sources': files('test-cli.c')}}
gtests += {'explore-command': {'suite': 'cli', 'sources': files('test-explore-command.c')}}
gtests += {'bench': {'suite': 'cli', 'sources': files('test-bench.c')}}
gtests += {'endings-commands': {'suite': 'cli', 'sources': files('test-endings-commands.c')}}
