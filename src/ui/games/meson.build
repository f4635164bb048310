ui_sources += files(
  'ck-browser-view.c',
  'ck-collection-edits.c',
  'ck-collection-page.c',
  'ck-collections-bar.c',
  'ck-encoding-bar.c',
  'ck-entry-page.c',
  'ck-game-card.c',
  'ck-game-list.c',
  'ck-game-row.c',
  'ck-games-page.c',
  'ck-player-chooser.c',
  'ck-query-bar.c',
  'ck-undo.c',
)

ui_resources += [
  'games/ck-browser-view.ui',
  'games/ck-collection-page.ui',
  'games/ck-collections-bar.ui',
  'games/ck-encoding-bar.ui',
  'games/ck-game-card.ui',
  'games/ck-game-list.ui',
  'games/ck-games-page.ui',
  'games/ck-player-chooser.ui',
  'games/ck-query-bar.ui',
  'games/games.css',
]
