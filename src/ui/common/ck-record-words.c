/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-record-words.h"

#include <glib/gi18n.h>

char *
ck_words_count_games (CkScore score, guint n_games)
{
  switch (score)
    {
    case CK_SCORE_WON:
      /* Translators: this and the next two count games. */
      return g_strdup_printf (ngettext ("%u won", "%u won", n_games), n_games);
    case CK_SCORE_DRAWN:
      return g_strdup_printf (ngettext ("%u drawn", "%u drawn", n_games), n_games);
    default:
      return g_strdup_printf (ngettext ("%u lost", "%u lost", n_games), n_games);
    }
}

static char *
join_scores (const guint counts[CK_N_SCORES], guint least)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  char **part;

  for (CkScore score = 0; score < CK_N_SCORES; score++)
    if (counts[score] >= least)
      g_ptr_array_add (parts, ck_words_count_games (score, counts[score]));

  part = (char **) parts->pdata;

  switch (parts->len)
    {
    case 0:
      return NULL;
    case 1:
      return g_strdup (part[0]);
    case 2:
      /* Translators: “3 won, 2 lost”. */
      return g_strdup_printf (C_ ("results", "%1$s, %2$s"), part[0], part[1]);
    default:
      /* Translators: “3 won, 1 drawn, 2 lost”. */
      return g_strdup_printf (C_ ("results", "%1$s, %2$s, %3$s"), part[0], part[1], part[2]);
    }
}

char *
ck_words_list_scores (const guint counts[CK_N_SCORES])
{
  return join_scores (counts, 0);
}

char *
ck_words_describe_scores (const guint counts[CK_N_SCORES])
{
  return join_scores (counts, 1);
}

char *
ck_words_describe_record (const CkTally *tally)
{
  return ck_words_describe_scores (tally->games);
}
