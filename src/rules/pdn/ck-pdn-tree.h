/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pdn/ck-pdn-lexer.h"

G_BEGIN_DECLS

/* The tokens of a main line or a variation, gathered before any move is played. */
typedef struct
{
  GArray *tokens; /* moves, marks, comments, groups, and runs of words */
  guint n_moves;
  guint n_words;
  gboolean is_in_prose;
} CkPdnLine;

void ck_pdn_line_init (CkPdnLine *line);
void ck_pdn_line_clear (CkPdnLine *line);
void ck_pdn_line_add (CkPdnLine *line, const CkPdnToken *token);
/* The first move, or NULL. */
const CkPdnToken *ck_pdn_line_find_move (const CkPdnLine *line);

/* Gives an entry that has a start and no moves its tree, status and cause. Past a limit it sets the
 * source's error. */
void ck_pdn_build_tree (CkPdnSource *source, const CkPdnLine *line, CkPdnEntry *entry);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkPdnLine, ck_pdn_line_clear)

G_END_DECLS
