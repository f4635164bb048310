# The two small tables become string constants, so that no program has to find them at run time.
tables = configuration_data()
foreach name, file : {'BALLOTS_TSV': 'ballots.tsv', 'OPENING_NAMES_TSV': 'opening-names.tsv'}
  rows = []
  foreach row : import('fs').read(meson.project_source_root() / 'data' / file).split('\n')
    if row != '' and not row.startswith('#')
      rows += row.replace('\t', '\\t')
    endif
  endforeach
  tables.set_quoted(name, '\\n'.join(rows))
endforeach

rules_sources += configure_file(output: 'ck-opening-tables.h', configuration: tables)
rules_sources += files(
  'ck-ballot.c',
  'ck-opening.c',
  'ck-pdn-afterword.c',
  'ck-pdn-decoder.c',
  'ck-pdn-entry.c',
  'ck-pdn-figure.c',
  'ck-pdn-game-text.c',
  'ck-pdn-glyph.c',
  'ck-pdn-lexer.c',
  'ck-pdn-line.c',
  'ck-pdn-main-line.c',
  'ck-pdn-prose.c',
  'ck-pdn-reader.c',
  'ck-pdn-replay.c',
  'ck-pdn-result.c',
  'ck-pdn-source.c',
  'ck-pdn-start.c',
  'ck-pdn-stretch.c',
  'ck-pdn-tag.c',
  'ck-pdn-tree.c',
  'ck-pdn-variant.c',
  'ck-pdn-writer.c',
)
