formats_sources += files(
  'ck-json-content.c',
  'ck-json-game.c',
  'ck-json-notes.c',
  'ck-json-scanner.c',
)
