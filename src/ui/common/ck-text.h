/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For text from a file, which may be as long as a book. A cut ends in an ellipsis. */
char *ck_shorten_text (const char *text, guint max_characters);

/* Whether any of it runs from right to left, or asks to. */
gboolean ck_text_has_right_to_left (const char *text);
/* For a name within a line: whatever its direction, it leaves the rest of the line in order. */
char *ck_isolate_text (const char *text);

/* Hides the label if the text is NULL or empty. */
void ck_label_set_text_or_hide (GtkLabel *label, const char *text);
/* The same for text from a file. It wraps, at a cost in proportion to its length. */
void ck_label_set_long_text (GtkLabel *label, const char *text, guint max_characters);

G_END_DECLS
