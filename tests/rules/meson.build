gtests += {
  'draws': {'suite': 'rules', 'sources': files('test-draws.c')},
  'game': {'suite': 'rules', 'sources': files('test-game.c')},
  'movegen': {'suite': 'rules', 'sources': files('ck-naive-rules.c', 'test-movegen.c')},
  'notation': {'suite': 'rules', 'sources': files('test-notation.c')},
  'openings': {'suite': 'rules', 'sources': files('test-openings.c')},
  'rating': {'suite': 'rules', 'sources': files('test-rating.c')},
}
