/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_LEARN_PAGE (ck_learn_page_get_type ())

/* The way in to the lessons, the puzzles and the reference text. */
/* Properties "progress", "thinker", "library" and "data-folder"; and "variant", the nick of the
 * rule set whose lesson and rules come first. */
G_DECLARE_FINAL_TYPE (CkLearnPage, ck_learn_page, CK, LEARN_PAGE, AdwBin)

G_END_DECLS
