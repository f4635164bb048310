/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-people.h"

static const CkGameSummary *
get_summary (GPtrArray *games, guint index)
{
  return ck_game_item_get_summary (g_ptr_array_index (games, index));
}

GStrv
ck_people_list (GPtrArray *games)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = games != NULL ? games->len : 0; i > 0; i--)
    for (CkSide side = 0; side < CK_N_SIDES; side++)
      {
        const char *person = ck_game_summary_get_person (get_summary (games, i - 1), side);

        if (person != NULL && *person != '\0' && g_hash_table_add (seen, (gpointer) person))
          g_strv_builder_add (names, person);
      }

  return g_strv_builder_end (names);
}

static char *
fold (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

char *
ck_people_tidy_name (const char *const *known, const char *typed)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree char *key = NULL;
  gboolean follows_blank = FALSE;

  for (const char *at = typed; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean is_blank = g_unichar_isspace (c) || g_unichar_iscntrl (c);

      if (!is_blank)
        g_string_append_unichar (g_string_append (name, follows_blank ? " " : ""), c);

      follows_blank = is_blank && name->len > 0;
    }

  key = fold (name->str);

  for (; known != NULL && *known != NULL; known++)
    {
      g_autofree char *known_key = fold (*known);

      if (g_str_equal (key, known_key))
        return g_strdup (*known);
    }

  return g_strdup (ck_tag_value_is_known (name->str) ? name->str : "");
}

gboolean
ck_people_rate_game (CkRating *rating,
                     const char *person,
                     CkVariant variant,
                     const CkGameSummary *summary)
{
  CkSide side = ck_players_get_colour (summary->seats);
  double score = summary->result == ck_result_win_for (side) ? 1 : 0;

  if (summary->variant != variant || ck_players_get_mode (summary->seats) != CK_MODE_COMPUTER ||
      summary->is_assisted || summary->is_from_set_position ||
      !ck_game_summary_has_result (summary) ||
      g_strcmp0 (person, ck_game_summary_get_person (summary, side)) != 0)
    return FALSE;

  *rating = ck_rating_after (*rating, ck_players_get_rating (summary->seats),
                             summary->result == CK_RESULT_DRAW ? 0.5 : score);

  return TRUE;
}

gboolean
ck_people_has_played_computer (GPtrArray *games, const char *person)
{
  for (guint i = 0; games != NULL && i < games->len; i++)
    {
      const CkGameSummary *summary = get_summary (games, i);
      CkSide side = ck_players_get_colour (summary->seats);

      if (ck_players_get_mode (summary->seats) == CK_MODE_COMPUTER &&
          ck_game_summary_has_result (summary) &&
          g_str_equal (person, ck_game_summary_get_person (summary, side)))
        return TRUE;
    }

  return FALSE;
}

void
ck_people_hand_down (GPtrArray *games, CkHeir heir)
{
  for (guint i = 0; games != NULL && i < games->len; i++)
    {
      const CkGameSummary *summary = get_summary (games, i);
      gboolean is_claimed = ck_players_get_mode (summary->seats) == CK_MODE_COMPUTER &&
                            summary->time_sec <= heir.until_sec;

      ck_game_item_set_heir (games->pdata[i], is_claimed ? heir.name : NULL);
    }
}

CkRating
ck_people_get_rating (GPtrArray *games, const char *person, CkVariant variant)
{
  CkRating rating = ck_rating_for_newcomer ();

  for (guint i = 0; games != NULL && i < games->len; i++)
    ck_people_rate_game (&rating, person, variant, get_summary (games, i));

  return rating;
}
