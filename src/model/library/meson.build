model_sources += files(
  'ck-disk.c',
  'ck-json-document.c',
  'ck-json-file.c',
  'ck-json-scanner.c',
  'ck-record-json.c',
)
