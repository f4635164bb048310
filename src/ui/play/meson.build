ui_sources += files(
  'ck-colour-chooser.c',
  'ck-confetti.c',
  'ck-ending.c',
  'ck-more-options.c',
  'ck-name-row.c',
  'ck-new-game.c',
  'ck-play-page-actions.c',
  'ck-play-page.c',
  'ck-play-status.c',
  'ck-play-words.c',
  'ck-player-strip.c',
  'ck-welcome.c',
)

ui_resources += [
  'play/ck-ending.ui',
  'play/ck-more-options.ui',
  'play/ck-new-game.ui',
  'play/ck-play-page.ui',
  'play/ck-play-status.ui',
  'play/ck-player-strip.ui',
  'play/ck-welcome.ui',
  'play/play.css',
]
