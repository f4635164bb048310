/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-text.h"

char *
ck_shorten_text (const char *text, guint max_characters)
{
  const char *end = text;

  for (guint i = 0; i < max_characters && *end != '\0'; i++)
    end = g_utf8_next_char (end);

  return g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
}

void
ck_label_set_text_or_hide (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}
