/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collection-fixture.h"
#include "model/library/ck-name-search.h"
#include "model/library/ck-query.h"

#define PAIRING(dark, light, result) "[Black \"" dark "\"] [White \"" light "\"] 9-13 " result "\n"

/* clang-format off */
static const char pdn[] =
    PAIRING ("Ann Lee", "Bob Ray", "1-0")
    PAIRING ("Ann Ray", "Bob Lee", "1-0")
    PAIRING ("Bob Ray", "LÉE, Ann", "0-1")
    PAIRING ("Cy Orr", "Ann Lee", "1-0")
    PAIRING ("Ann Lee", "Ann Lee Jr.", "0-1")
    PAIRING ("Ann Lee", "?", "1/2-1/2")
    "[Event \"Ann Lee Memorial\"]" PAIRING ("Joann Klee", "Cy Orr", "*");
/* clang-format on */

static void
assert_finds (CkQuery query, const char *numbers)
{
  g_autoptr (CkCollection) collection = open_text (pdn);
  g_autoptr (GPtrArray) found = ck_query_run (&query, ck_collection_get_games (collection));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    g_string_append_printf (text, "%u", ck_game_item_get_summary (found->pdata[i])->number);

  g_assert_cmpstr (text->str, ==, numbers);
}

static void
test_names_are_told_apart (void)
{
  assert_finds ((CkQuery){ .search = "ann lee" }, "1234567");
  assert_finds ((CkQuery){ .player = "ann lee" }, "13456");
  assert_finds ((CkQuery){ .player = "Lee, A." }, "13456");
  assert_finds ((CkQuery){ .player = "lee" }, "123456");
  assert_finds ((CkQuery){ .player = "a ann" }, "");
  assert_finds ((CkQuery){ .player = "edinburgh" }, "");
  assert_finds ((CkQuery){ .player = " , " }, "1234567");
  assert_finds ((CkQuery){ .player = "lee", .is_whole_name = TRUE }, "");
  assert_finds ((CkQuery){ .player = "ann lee", .search = "orr" }, "4");
}

static void
test_results_are_the_players (void)
{
  static const struct
  {
    CkResultFilter result;
    const char *numbers[3]; /* for each CkColourFilter */
  } cases[] = {
    { CK_RESULT_FILTER_ANY, { "13456", "156", "34" } },
    { CK_RESULT_FILTER_WON, { "13", "1", "3" } },
    { CK_RESULT_FILTER_LOST, { "45", "5", "4" } },
    { CK_RESULT_FILTER_DRAWN, { "6", "6", "" } },
    { CK_RESULT_FILTER_DARK_WON, { "14", "1", "4" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (CkColourFilter colour = 0; colour <= CK_COLOUR_FILTER_LIGHT; colour++)
      assert_finds ((CkQuery){ .player = "Ann Lee",
                               .is_whole_name = TRUE,
                               .colour = colour,
                               .result = cases[i].result },
                    cases[i].numbers[colour]);
}

static void
test_names_are_listed (void)
{
  g_autoptr (CkCollection) collection = open_text (pdn);
  g_autoptr (CkNameSearch) search = ck_name_search_new ("le", FALSE);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) players = NULL;

  AWAIT (ck_list_players_async (ck_collection_get_games (collection), AWAITED));
  players = ck_list_players_finish (result);

  for (guint i = 0; i < players->len; i++)
    {
      const CkPlayerName *player = players->pdata[i];

      g_string_append_printf (text, "%s %u%s ", player->name, player->n_games,
                              ck_name_search_matches_player (search, player) ? "!" : ",");
    }

  g_assert_cmpstr (text->str, ==,
                   "Ann Lee 5! Bob Ray 2, Cy Orr 2, Ann Lee Jr. 1! Ann Ray 1, Bob Lee 1! "
                   "Joann Klee 1, ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/player-filter/names", test_names_are_told_apart);
  g_test_add_func ("/player-filter/results", test_results_are_the_players);
  g_test_add_func ("/player-filter/listing", test_names_are_listed);

  return g_test_run ();
}
