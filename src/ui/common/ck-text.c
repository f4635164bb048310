/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-text.h"

#define ZERO_WIDTH_SPACE "\u200B"
#define ISOLATE_START "\xE2\x81\xA8" /* U+2068 */
#define ISOLATE_END "\xE2\x81\xA9"   /* U+2069 */
#define LEFT_TO_RIGHT_MARK "\xE2\x80\x8E"
#define RIGHT_TO_LEFT_MARK "\xE2\x80\x8F"
#define MAX_UNBROKEN_CHARACTERS 40
#define MIN_WIDTH_CHARACTERS 16

char *
ck_shorten_text (const char *text, guint max_characters)
{
  const char *end = text;

  for (guint i = 0; i < max_characters && *end != '\0'; i++)
    end = g_utf8_next_char (end);

  return g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
}

gboolean
ck_text_has_right_to_left (const char *text)
{
  /* The blocks of those scripts, and the controls of direction. */
  static const gunichar ranges[][2] = {
    { 0x0590, 0x08FF }, { 0x200F, 0x200F }, { 0x202A, 0x202E },   { 0x2066, 0x2069 },
    { 0xFB1D, 0xFDFF }, { 0xFE70, 0xFEFC }, { 0x10800, 0x10FFF }, { 0x1E800, 0x1EFFF },
  };

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
      if (g_utf8_get_char (at) >= ranges[i][0] && g_utf8_get_char (at) <= ranges[i][1])
        return TRUE;

  return FALSE;
}

char *
ck_isolate_text (const char *text)
{
  /* Pango takes a line's direction from its first letter, even one that is isolated. */
  const char *mark = gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL ? RIGHT_TO_LEFT_MARK
                                                                             : LEFT_TO_RIGHT_MARK;

  return ck_text_has_right_to_left (text)
             ? g_strconcat (mark, ISOLATE_START, text, ISOLATE_END, NULL)
             : g_strdup (text);
}

void
ck_label_set_text_or_hide (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

/* Pango takes quadratic time to wrap what has no place for a break. */
static char *
add_breaks (const char *text)
{
  GString *breakable = g_string_new (NULL);
  guint n_unbroken = 0;

  for (const char *in = text; *in != '\0'; in = g_utf8_next_char (in))
    {
      gunichar c = g_utf8_get_char (in);

      n_unbroken = g_unichar_isalnum (c) && (in == text || in[-1] == ' ') ? 1 : n_unbroken + 1;

      if (n_unbroken > MAX_UNBROKEN_CHARACTERS && !g_unichar_ismark (c))
        {
          g_string_append (breakable, ZERO_WIDTH_SPACE);
          n_unbroken = 1;
        }

      g_string_append_unichar (breakable, c);
    }

  return g_string_free (breakable, FALSE);
}

void
ck_label_set_long_text (GtkLabel *label, const char *text, guint max_characters)
{
  g_autofree char *start = ck_shorten_text (text != NULL ? text : "", max_characters);
  g_autofree char *breakable = add_breaks (start);

  gtk_label_set_wrap (label, TRUE);
  gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD_CHAR);
  /* Otherwise the label is also measured with one letter to a line. */
  gtk_label_set_width_chars (label, MIN_WIDTH_CHARACTERS);
  ck_label_set_text_or_hide (label, breakable);
}
