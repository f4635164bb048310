/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-reader.h"
#include "library-fixture.h"
#include "model/collection/ck-collection.h"
#include "model/library/ck-browser.h"
#include "model/library/ck-export.h"

static const char pdn[] =
    "[Event \"Zürich Open\"]\n[Date \"1981.??.??\"]\n[Black \"Müller\"]\n[White \"Adams\"]\n"
    "[Result \"1/2-1/2\"]\n1. 11-15 {Old <b>} 22-18 (1... 23-19) 2. 15x22 1/2-1/2\n\n"
    "[Event \"Match\"]\n[Date \"1979.02.31\"]\n[Black \"Adams\"]\n[White \"Baker\"]\n1. 9-13 *\n\n"
    "[Black \"Clark\"]\n1. 11-15 22-18\n2. 9-13 *\n\n"
    "[GameType \"40\"]\n[Date \"27/3/1990\"]\n1. 32-28 *\n";

static gboolean
load (CkCollection *collection, GCancellable *cancellable, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ck_collection_load_async (collection, cancellable, store_result, &result);
  ck_test_wait_until (result != NULL);

  return ck_collection_load_finish (collection, result, error);
}

static GPtrArray *
load_text (const char *text)
{
  g_autoptr (CkCollection) collection = ck_collection_new_for_text (text);

  g_assert_true (load (collection, NULL, NULL));

  return g_ptr_array_ref (ck_collection_get_games (collection));
}

static GPtrArray *
make_past_games (void)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);
  CkDocument *records[] = {
    make_record ("1", NULL, "9-13", CK_RESULT_DARK),
    make_record ("2", NULL, "11-15 22-18", CK_RESULT_DARK),
    make_record ("3", "B:W6,7,14,15:B2", "2x11x18", CK_RESULT_LIGHT),
    make_record ("4", NULL, "9-13", CK_RESULT_ABANDONED),
  };

  ck_players_set (records[1]->players, CK_MODE_COMPUTER, CK_LEVEL_HARD, CK_SIDE_LIGHT);
  ck_players_set (records[2]->players, CK_MODE_TWO_PLAYERS, 0, 0);

  for (guint i = 0; i < G_N_ELEMENTS (records); i++)
    g_ptr_array_add (games, take_as_item (records[i], i + 1));

  return games;
}

static const CkGameSummary *
get_summary (GPtrArray *games, guint index)
{
  return ck_game_item_get_summary (g_ptr_array_index (games, index));
}

static void
assert_finds (GPtrArray *games, CkQuery query, const char *numbers)
{
  g_autoptr (GPtrArray) found = ck_query_run (&query, games);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    g_string_append_printf (text, "%u", get_summary (found, i)->number);

  g_assert_cmpstr (text->str, ==, numbers);
}

static void
test_collection (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "games.pdn", NULL);
  g_autoptr (CkCollection) collection = ck_collection_new_for_file (file, NULL);
  g_autoptr (CkPdnEntry) entry = NULL;
  GPtrArray *games;

  fixture_write (fixture, "games.pdn", pdn);
  g_assert_true (load (collection, NULL, NULL));
  g_assert_cmpfloat (ck_collection_get_progress (collection), ==, 1);
  g_assert_cmpuint (ck_collection_count_faulty (collection), ==, 2);

  games = ck_collection_get_games (collection);
  g_assert_cmpstr (get_summary (games, 0)->date, ==, "1981");
  g_assert_cmpuint (get_summary (games, 2)->fault_line, ==, 16);
  g_assert_cmpuint (get_summary (games, 2)->n_plies, ==, 2);
  g_assert_false (get_summary (games, 3)->has_position);

  entry = ck_game_item_dup_entry (g_ptr_array_index (games, 0));
  g_assert_cmpstr (entry->document->root->next->comment, ==, "Old <b>");
  g_assert_nonnull (entry->document->root->next->next->alternative);
}

static void
test_collection_encoding (void)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data/pdn/windows-1251.pdn", NULL));
  g_autoptr (CkCollection) guessed = ck_collection_new_for_file (file, NULL);
  g_autoptr (CkCollection) named = ck_collection_new_for_file (file, "CP1251");

  g_assert_true (load (guessed, NULL, NULL));
  g_assert_true (ck_collection_has_guessed_encoding (guessed));
  g_assert_true (load (named, NULL, NULL));
  g_assert_false (ck_collection_has_guessed_encoding (named));
  g_assert_cmpstr (get_summary (ck_collection_get_games (named), 0)->event, ==, "Турнир");
}

static void
test_collection_keeps_corrections (void)
{
  g_autoptr (GPtrArray) games = load_text ("9-13 /FEN \"W:W18:B14\"/ 18x9 1-0");
  g_autoptr (CkPdnEntry) entry = ck_game_item_dup_entry (g_ptr_array_index (games, 0));

  g_assert_cmpuint (get_summary (games, 0)->n_plies, ==, 2);
  g_assert_cmpint (get_summary (games, 0)->result, ==, CK_RESULT_LIGHT);
  g_assert_nonnull (entry->warning);
}

/* Sorting these accents would take many minutes. */
static void
test_search_among_accents (void)
{
  g_autoptr (GString) text = g_string_new ("[Event \"Caf");
  g_autoptr (GPtrArray) games = NULL;

  for (int i = 0; i < 500000; i++)
    g_string_append (text, "\u0301\u0323");

  games = load_text (g_string_append (text, "e\"] 9-13")->str);
  assert_finds (games, (CkQuery){ .search = "cafe" }, "1");
}

static void
assert_load_fails (CkCollection *taken, GCancellable *cancellable, GQuark domain, int code)
{
  g_autoptr (CkCollection) collection = taken;
  g_autoptr (GError) error = NULL;

  g_assert_false (load (collection, cancellable, &error));
  g_assert_error (error, domain, code);
  g_assert_cmpuint (ck_collection_get_games (collection)->len, ==, 0);
}

static void
test_collection_fails (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "none.pdn", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  assert_load_fails (ck_collection_new_for_file (file, NULL), NULL, G_IO_ERROR,
                     G_IO_ERROR_NOT_FOUND);
  assert_load_fails (ck_collection_new_for_text ("Dear Sir"), NULL, CK_PDN_ERROR,
                     CK_PDN_ERROR_NOT_PDN);
  assert_load_fails (ck_collection_new_for_text (pdn), cancellable, G_IO_ERROR,
                     G_IO_ERROR_CANCELLED);
}

static void
test_query_opened (void)
{
  g_autoptr (GPtrArray) games = load_text (pdn);

  assert_finds (games, (CkQuery){ .search = "  " }, "1234");
  assert_finds (games, (CkQuery){ .search = "ADAMS" }, "12");
  assert_finds (games, (CkQuery){ .search = "zurich, MÜLLER" }, "1");
  assert_finds (games, (CkQuery){ .search = "edinb 1979" }, "2");
  assert_finds (games, (CkQuery){ .player = "adams", .colour = CK_COLOUR_FILTER_DARK }, "2");
  assert_finds (games, (CkQuery){ .player = "adams", .colour = CK_COLOUR_FILTER_LIGHT }, "1");
  assert_finds (games, (CkQuery){ .result = CK_RESULT_FILTER_DRAWN }, "1");
  assert_finds (games, (CkQuery){ .result = CK_RESULT_FILTER_FAULTY }, "34");
  assert_finds (games, (CkQuery){ .order = CK_ORDER_NEWEST }, "4123");
  assert_finds (games, (CkQuery){ .order = CK_ORDER_OLDEST }, "2143");
  assert_finds (games, (CkQuery){ .order = CK_ORDER_LONGEST }, "1324");
  assert_finds (games, (CkQuery){ .order = CK_ORDER_SHORTEST }, "2314");
  assert_finds (games, (CkQuery){ .order = CK_ORDER_PLAYER }, "2314");
  assert_finds (games, (CkQuery){ .order = CK_ORDER_EVENT }, "2134");
  assert_finds (games, (CkQuery){ .order = CK_ORDER_OPENING }, "2134");
}

static void
test_query_past (void)
{
  g_autoptr (GPtrArray) games = make_past_games ();

  assert_finds (games, (CkQuery){ .order = CK_ORDER_NEWEST }, "4321");
  assert_finds (games, (CkQuery){ .search = "hard" }, "2");
  assert_finds (games, (CkQuery){ .opponent = CK_OPPONENT_FILTER_LEVEL + CK_LEVEL_NORMAL }, "14");
  assert_finds (games, (CkQuery){ .opponent = CK_OPPONENT_FILTER_PERSON }, "3");
  assert_finds (games, (CkQuery){ .colour = CK_COLOUR_FILTER_DARK }, "14");
  assert_finds (games, (CkQuery){ .result = CK_RESULT_FILTER_WON }, "1");
  assert_finds (games, (CkQuery){ .result = CK_RESULT_FILTER_LOST }, "2");
  assert_finds (games, (CkQuery){ .result = CK_RESULT_FILTER_DARK_WON }, "12");
  assert_finds (games, (CkQuery){ .result = CK_RESULT_FILTER_LIGHT_WON }, "3");
  assert_finds (games, (CkQuery){ .result = CK_RESULT_FILTER_UNFINISHED }, "4");
}

static void
test_bottom_side (void)
{
  g_autoptr (GPtrArray) past = make_past_games ();
  g_autoptr (GPtrArray) problem = load_text ("[FEN \"W:W21:B1\"]\n*");

  g_assert_cmpint (get_summary (past, 0)->bottom, ==, CK_SIDE_DARK);
  g_assert_cmpint (get_summary (past, 1)->bottom, ==, CK_SIDE_LIGHT);
  g_assert_cmpint (get_summary (problem, 0)->bottom, ==, CK_SIDE_LIGHT);
}

static void
log_change (GString *log, guint position, guint n_removed, guint n_added)
{
  g_string_append_printf (log, "%u-%u+%u ", position, n_removed, n_added);
}

static void
test_browser (void)
{
  g_autoptr (GPtrArray) games = make_past_games ();
  g_autoptr (CkBrowser) browser = ck_browser_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (CkGameItem) item = NULL;

  g_signal_connect_swapped (browser, "items-changed", G_CALLBACK (log_change), log);
  ck_browser_set_games (browser, games);
  ck_test_wait_until (ck_browser_is_settled (browser));

  /* The answer to the first of these is never shown. */
  ck_browser_set_query (browser, &(CkQuery){ .search = "nobody" });
  ck_browser_set_query (browser, &(CkQuery){ .search = "edinburgh" });
  ck_test_wait_until (ck_browser_is_settled (browser));

  g_assert_cmpstr (log->str, ==, "0-0+4 1-2+0 ");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (browser)), ==, 2);
  g_assert_null (g_list_model_get_item (G_LIST_MODEL (browser), 2));
  item = g_list_model_get_item (G_LIST_MODEL (browser), 1);
  g_assert_true (item == g_ptr_array_index (games, 3));
}

static guint export(GPtrArray *games, GFile *file, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GBytes) text = NULL;
  guint n_games;

  ck_export_async (games, file, store_result, &result);
  ck_test_wait_until (result != NULL);
  text = ck_export_finish (result, &n_games, error);

  return text != NULL ? n_games : 0;
}

static void
test_export (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "games.pdn", NULL);
  g_autoptr (GPtrArray) games = make_past_games ();
  g_autoptr (GPtrArray) read = NULL;
  g_autofree char *text = NULL;

  g_assert_cmpuint (export(games, file, NULL), ==, 4);
  text = fixture_read (fixture, "games.pdn");
  read = load_text (text);

  g_assert_cmpuint (read->len, ==, 4);
  g_assert_cmpstr (get_summary (read, 1)->players[CK_SIDE_DARK], ==, "Computer (Hard)");
  g_assert_cmpstr (get_summary (read, 1)->players[CK_SIDE_LIGHT], ==, "Player");

  for (guint i = 0; i < read->len; i++)
    {
      g_assert_true (
          ck_position_equal (&get_summary (read, i)->position, &get_summary (games, i)->position));
      g_assert_cmpint (get_summary (read, i)->result, ==,
                       i < 3 ? get_summary (games, i)->result : CK_RESULT_NONE);
    }
}

static void
test_export_fails (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "games.pdn", NULL);
  g_autoptr (GPtrArray) games = load_text (pdn);
  g_autoptr (GPtrArray) faulty = load_text ("[Event \"?\"]\n1. 11-14 *");
  g_autoptr (GError) error = NULL;
  g_autofree char *names = NULL;

  g_assert_cmpuint (export(games, NULL, NULL), ==, 2);
  g_assert_cmpuint (export(faulty, file, &error), ==, 0);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);

  limit_file_size (100);
  g_assert_cmpuint (export(games, file, NULL), ==, 0);
  limit_file_size (0);

  names = fixture_list (fixture, "");
  g_assert_cmpstr (names, ==, "");
}

static void
test_export_ignores_link_at_draft (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "games.pdn", NULL);
  g_autoptr (GFile) draft = g_file_new_build_filename (fixture->folder, ".games.pdn.new", NULL);
  g_autoptr (GPtrArray) games = make_past_games ();

  fixture_write (fixture, "letter.txt", "Dear Ann");
  g_assert_true (g_file_make_symbolic_link (draft, "letter.txt", NULL, NULL));

  g_assert_cmpuint (export(games, file, NULL), ==, 4);
  g_assert_true (fixture_file_has (fixture, "games.pdn", "Computer (Hard)"));
  g_assert_true (fixture_file_has (fixture, "letter.txt", "Dear Ann"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/collection/file", test_collection, NULL);
  fixture_add_test ("/collection/fails", test_collection_fails, NULL);
  g_test_add_func ("/query/opened-games", test_query_opened);
  g_test_add_func ("/query/past-games", test_query_past);
  g_test_add_func ("/game-item/bottom-side", test_bottom_side);
  g_test_add_func ("/browser/changes", test_browser);
  fixture_add_test ("/export/reads-back", test_export, NULL);
  fixture_add_test ("/export/fails", test_export_fails, NULL);
  fixture_add_test ("/export/link-at-draft", test_export_ignores_link_at_draft, NULL);
  g_test_add_func ("/collection/collection-encoding", test_collection_encoding);
  g_test_add_func ("/collection/collection-keeps-corrections", test_collection_keeps_corrections);
  g_test_add_func ("/collection/search-among-accents", test_search_among_accents);

  return g_test_run ();
}
