ui_sources += files(
  'ck-colour-chooser.c',
  'ck-new-game.c',
  'ck-play-page.c',
  'ck-play-status.c',
  'ck-player-strip.c',
)

ui_resources += [
  'play/ck-new-game.ui',
  'play/ck-play-page.ui',
  'play/ck-play-status.ui',
  'play/ck-player-strip.ui',
  'play/play.css',
]
