ui_sources += files(
  'ck-art.c',
  'ck-board-access.c',
  'ck-board-drawing.c',
  'ck-board-keys.c',
  'ck-board-layout.c',
  'ck-board-pointer.c',
  'ck-board-settings.c',
  'ck-board.c',
  'ck-diagram.c',
  'ck-motion.c',
  'ck-move-cell.c',
  'ck-move-list.c',
  'ck-numbers.c',
  'ck-painter.c',
  'ck-picture.c',
  'ck-position-actions.c',
  'ck-step-buttons.c',
  'ck-theme.c',
)

ui_resources += ['board/board.css', 'board/ck-move-list.ui', 'board/ck-step-buttons.ui']
