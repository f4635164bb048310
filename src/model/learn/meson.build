model_sources += gnome.compile_resources('ck-learn-resources', 'learn.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'ck_learn',
)

model_sources += files(
  'ck-course-parser.c',
  'ck-course.c',
  'ck-exercise.c',
  'ck-lesson-session.c',
  'ck-progress.c',
  'ck-puzzle-session.c',
  'ck-puzzle-set.c',
  'ck-puzzle.c',
  'ck-step.c',
)
