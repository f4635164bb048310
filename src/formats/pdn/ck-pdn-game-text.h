/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-stretch.h"

G_BEGIN_DECLS

/* Words since the latest move that may have ended the game. The next move will tell. */
typedef struct
{
  guint end; /* where the game would end, or 0 */
  CkPdnLine line_there;
  guint n_tokens_there;
  guint last_end_there;

  gboolean has_ended_clause; /* the last such word has */
  gboolean is_final;         /* more words have followed that clause, or an empty line has come */
  gboolean has_heading;
  gboolean has_note;
} CkPdnClosing;

/* Follows the text from a game's first move on, and keeps its notes apart from its moves. */
typedef struct
{
  CkPdnStretch *stretch;
  CkPdnSource *source;

  /*< private >*/
  CkPdnClosing closing;
  guint n_mentions_left; /* how many more moves the current sentence could be mentioning */
  gboolean is_after_full_stop;
} CkPdnGameText;

/* Adds the next token, which is no tag and no result, to the stretch. Returns FALSE if it shows
 * that words before it ended the game; the stretch is then complete. */
gboolean ck_pdn_game_text_add (CkPdnGameText *text, CkPdnToken *token);

G_END_DECLS
