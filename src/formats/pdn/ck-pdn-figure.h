/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-lexer.h"

G_BEGIN_DECLS

/* Whatever is written with digits: moves in any spelling, their numbers, results and dates. */

/* Completes a token, with its kind, if one of those opens at its start. */
gboolean ck_pdn_figure_scan (CkPdnSource *source, CkPdnToken *token);
/* Whether a move in its plain spelling starts at the offset. */
gboolean ck_pdn_move_starts_at (CkPdnSource *source, guint offset);

/* Whether some piece in some position could make this move. */
gboolean ck_pdn_path_is_possible (const CkPdnPath *path);

G_END_DECLS
