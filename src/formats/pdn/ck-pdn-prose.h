/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-lexer.h"

G_BEGIN_DECLS

/* Books print their notes without braces. These tell such text from a game's moves. */

typedef enum
{
  CK_PDN_STEP_ALONG = 0,
  CK_PDN_STEP_LINE = 1,
  CK_PDN_STEP_PARAGRAPH = 2,
} CkPdnStep;

/* What the first few tokens of some text are made of. */
typedef struct
{
  guint n_moves;
  guint n_words;
  guint number;        /* the first move number, or 0 */
  gboolean opens_game; /* its moves begin as a game does */
  gboolean has_result;
} CkPdnSample;

/* What parts a token from the one that ended at an offset. */
static inline CkPdnStep
ck_pdn_prose_get_step (const CkPdnSource *source, guint offset, const CkPdnToken *token)
{
  return MIN (ck_pdn_source_count_breaks (source, offset, token->start), CK_PDN_STEP_PARAGRAPH);
}

/* Looks at the text from a token on, no further than the end of its line or paragraph. */
CkPdnSample ck_pdn_prose_sample (CkPdnSource *source, const CkPdnToken *first, CkPdnStep extent);
/* Where the note that a label opens ends: with its paragraph, or before a line on which the game
 * goes on, whose next move would have that number. */
guint ck_pdn_prose_find_note_end (CkPdnSource *source, const CkPdnToken *label, guint next_number);

/* For the first token of a line: “(a)”, “[b]”, “c)”, “D.” or “Note E”. */
gboolean ck_pdn_prose_is_label (CkPdnSource *source, const CkPdnToken *token);
/* The same for what may stand alone above notes: “Notes”, “Variation 1”. */
gboolean ck_pdn_prose_is_heading (CkPdnSource *source, const CkPdnToken *token);
/* Whether a word may say that the game is over: “drawn”, “resigns”. */
gboolean ck_pdn_prose_is_closing_word (const CkPdnSource *source, const CkPdnToken *token);
/* Whether punctuation or the end of the line comes right after a word. */
gboolean ck_pdn_prose_ends_clause (CkPdnSource *source, const CkPdnToken *word);

G_END_DECLS
