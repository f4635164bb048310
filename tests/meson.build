leak_options = 'print_suppressions=0:suppressions="@0@/leaks.supp"'.format(
  meson.current_source_dir(),
)

# The tests expect five pieces, however many are installed.
test_endings = endings
if get_option('endings') != 5
  test_endings = custom_target('test-endings-file',
    output: 'endings.bin',
    command: [build_endings, '5', '@OUTPUT@'],
  )
endif

test_env = environment({
  'CHECKERS_ENDINGS': test_endings.full_path(),
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'LANGUAGE': 'C',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': leak_options,
  # Away from the endings that the user has solved.
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
})
test_depends = [compiled_schema, test_endings]

test_support_lib = static_library('test-support', 'ck-test.c', 'ck-test-quiet.c',
  dependencies: [rules_dep, gio_dep],
)
test_support_dep = declare_dependency(
  link_with: test_support_lib,
  include_directories: '.',
  dependencies: [rules_dep, gio_dep],
)

# Each folder adds its GTest programs: {'suite': …, 'sources': files(…), 'dependencies': […]}.
gtests = {}

subdir('rules')
subdir('formats')
subdir('game')
subdir('engine')
subdir('coach')
subdir('model')
subdir('cli')
subdir('fuzz')
if get_option('app')
  subdir('ui')
  subdir('packaging')
  subdir('e2e')
endif

foreach name, gtest : gtests
  program = executable('test-' + name, gtest['sources'],
    dependencies: [test_support_dep, gtest.get('dependencies', [])],
  )
  test(name, program,
    suite: gtest['suite'],
    protocol: 'tap',
    env: test_env,
    depends: test_depends,
    timeout: 300,
  )
endforeach
