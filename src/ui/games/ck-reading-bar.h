/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_READING_BAR (ck_reading_bar_get_type ())

/* Says what was guessed or chosen in reading the open collection, with a button to change that. */
G_DECLARE_FINAL_TYPE (CkReadingBar, ck_reading_bar, CK, READING_BAR, AdwBin)

GtkWidget *ck_reading_bar_new (const char *button_label, const char *action);
/* NULL hides the bar. */
void ck_reading_bar_set_text (CkReadingBar *self, const char *text);

G_END_DECLS
