/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-standings.h"

#include "model/library/ck-people.h"

static void
clear_standing (gpointer data)
{
  g_free (((CkStanding *) data)->person);
}

static CkStanding *
ensure_standing (GArray *standings, GHashTable *places, const char *person)
{
  gpointer place;

  if (!g_hash_table_lookup_extended (places, person, NULL, &place))
    {
      CkStanding newcomer = { g_strdup (person), ck_rating_for_newcomer () };

      place = GUINT_TO_POINTER (standings->len);
      g_hash_table_insert (places, newcomer.person, place);
      g_array_append_val (standings, newcomer);
    }

  return &g_array_index (standings, CkStanding, GPOINTER_TO_UINT (place));
}

static void
count_game (GArray *standings, GHashTable *places, CkVariant variant, const CkGameSummary *summary)
{
  const char *last = NULL;

  for (CkSide side = 0; side < CK_N_SIDES && ck_game_summary_has_result (summary); side++)
    {
      const char *person = ck_game_summary_get_person (summary, side);
      CkStanding *standing;

      if (person == NULL || g_strcmp0 (person, last) == 0)
        continue;

      standing = ensure_standing (standings, places, person);
      standing->n_finished += summary->variant == variant ? 1 : 0;
      standing->has_other_games |= summary->variant != variant;
      ck_people_rate_game (&standing->rating, person, variant, summary);
      last = person;
    }
}

static int
compare_standings (gconstpointer a, gconstpointer b)
{
  const char *first = ((const CkStanding *) a)->person;
  const char *second = ((const CkStanding *) b)->person;

  if (*first == '\0' || *second == '\0')
    return (*first == '\0') - (*second == '\0');

  return g_utf8_collate (first, second);
}

GArray *
ck_standings_list (GPtrArray *games, CkVariant variant, const char *const *others)
{
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *standings = g_array_new (FALSE, FALSE, sizeof (CkStanding));

  g_array_set_clear_func (standings, clear_standing);

  for (guint i = 0; i < games->len; i++)
    count_game (standings, places, variant,
                ck_game_item_get_summary (g_ptr_array_index (games, i)));
  for (; *others != NULL; others++)
    ensure_standing (standings, places, *others);

  g_array_sort (standings, compare_standings);

  return standings;
}
