engine_sources += files('ck-book-choice.c', 'ck-book.c')

engine_sources += custom_target('book',
  input: 'english.bin',
  output: 'ck-book-file.h',
  command: [embed, '@INPUT@'],
  capture: true,
)
