book_maker_lib = static_library('book-maker', 'ck-book-graph.c', 'ck-book-maker.c', 'ck-drop-out.c',
  dependencies: engine_dep,
)

book_maker_dep = declare_dependency(link_with: book_maker_lib, dependencies: engine_dep)

executable('make-book', 'make-book.c', dependencies: book_maker_dep)
