model_sources += files(
  'ck-desk.c',
  'ck-draft.c',
  'ck-drafts.c',
  'ck-edit.c',
  'ck-editor.c',
  'ck-entry-id.c',
  'ck-setup.c',
  'ck-sheet.c',
  'ck-study.c',
)
