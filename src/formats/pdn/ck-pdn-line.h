/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-lexer.h"

G_BEGIN_DECLS

/* The tokens of a main line or a variation, gathered before any move is played. */
typedef struct
{
  GArray *tokens; /* moves, setups, marks, comments, groups, and runs of words */
  guint n_moves;
  guint n_words;
  gboolean is_in_prose;
  gboolean has_numbered_move;
  gboolean has_plain_move;
  gboolean may_lack_first_move; /* words stand between the first number and the first move */

  guint number;         /* the latest move number */
  gboolean is_move_due; /* that number is the last token */

  /*< private >*/
  guint number_start;
  CkPdnToken lost_move;
  guint n_moves_since_number;
  gboolean is_loosely_spelled; /* the latest move */
  gboolean is_on_large_board;  /* a move has named a square that only that one has */
} CkPdnLine;

void ck_pdn_line_init (CkPdnLine *line);
void ck_pdn_line_clear (CkPdnLine *line);

/* As ck_pdn_scan (), for the token that is to come next in the line. It is never a figure: what
 * stands around one makes it a move, a move's number or an amount. A FEN that a sentence quotes is
 * a word. */
void ck_pdn_line_scan (const CkPdnLine *line,
                       CkPdnSource *source,
                       guint offset,
                       guint limit,
                       CkPdnToken *token);
void ck_pdn_line_add (CkPdnLine *line, const CkPdnToken *token);
/* Adds the text up to the limit as comments, whatever moves it mentions. */
void ck_pdn_line_add_remarks (CkPdnLine *line, CkPdnSource *source, guint offset, guint limit);
/* Makes a line of what a comment or group holds. */
void ck_pdn_line_init_inside (CkPdnLine *line, CkPdnSource *source, const CkPdnToken *enclosure);

/* The first token of a kind, or NULL. */
const CkPdnToken *ck_pdn_line_find (const CkPdnLine *line, CkPdnTokenKind kind);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkPdnLine, ck_pdn_line_clear)

G_END_DECLS
