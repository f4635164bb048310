/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-numbering.h"

G_BEGIN_DECLS

/* A FEN as a file has it, before its rules and its numbering are known. */
typedef struct
{
  gboolean is_turn_unknown;
  gboolean is_algebraic;
  gboolean is_inverted; /* all its squares have the other colour than a1 */
  guint highest_number;

  /*< private >*/
  char *glyphs;
  char *numbered[2]; /* with numbers for its algebraic squares, by whether those are inverted */
} CkPdnFen;

void ck_pdn_fen_init (CkPdnFen *fen, const char *text);
void ck_pdn_fen_clear (CkPdnFen *fen);

gboolean ck_pdn_fen_place (const CkPdnFen *fen,
                           CkVariant variant,
                           const CkPdnNumbering *numbering,
                           CkPosition *position,
                           GError **error);

/* The rule set of a FEN that stands by itself: the preferred one, if it has such squares. */
CkVariant ck_pdn_fen_guess_variant (const char *text, CkVariant preferred);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkPdnFen, ck_pdn_fen_clear)

G_END_DECLS
