gtests += {
  'book': {'suite': 'engine', 'sources': files('test-book.c'), 'dependencies': engine_dep},
  'book-maker': {
    'suite': 'engine',
    'sources': files('test-book-maker.c'),
    'dependencies': book_maker_dep,
  },
  'built-in-book': {
    'suite': 'engine',
    'sources': files('test-built-in-book.c'),
    'dependencies': engine_dep,
  },
}
