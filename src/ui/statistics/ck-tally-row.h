/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/library/ck-statistics.h"

G_BEGIN_DECLS

#define CK_TYPE_TALLY_ROW (ck_tally_row_get_type ())

/* A labelled bar. Its accessible name is like “Hard: 3 won, 1 drawn, 2 lost”. */
G_DECLARE_FINAL_TYPE (CkTallyRow, ck_tally_row, CK, TALLY_ROW, GtkListBoxRow)

void ck_tally_row_set_tally (CkTallyRow *self, const char *title, const CkTally *tally);

G_END_DECLS
