model_sources += gnome.compile_resources('ck-learn-resources', 'learn.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'ck_learn',
)

model_sources += files(
  'ck-brief.c',
  'ck-commentary.c',
  'ck-course-parser.c',
  'ck-course.c',
  'ck-defence.c',
  'ck-exercise-play-out.c',
  'ck-exercise.c',
  'ck-lesson-session.c',
  'ck-practice.c',
  'ck-progress.c',
  'ck-puzzle-session.c',
  'ck-puzzle-set.c',
  'ck-puzzle.c',
  'ck-rota.c',
  'ck-series.c',
  'ck-step.c',
  'ck-topic.c',
)
