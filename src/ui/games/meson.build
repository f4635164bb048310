ui_sources += files(
  'ck-browser-view.c',
  'ck-collection-page.c',
  'ck-encoding-bar.c',
  'ck-game-card.c',
  'ck-game-list.c',
  'ck-game-row.c',
  'ck-games-page.c',
  'ck-query-bar.c',
)

ui_resources += [
  'games/ck-browser-view.ui',
  'games/ck-collection-page.ui',
  'games/ck-encoding-bar.ui',
  'games/ck-game-card.ui',
  'games/ck-game-list.ui',
  'games/ck-games-page.ui',
  'games/ck-query-bar.ui',
  'games/games.css',
]
