/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "coach/ck-assess.h"
#include "engine/ck-solver.h"
#include "formats/pdn/ck-pdn-reader.h"
#include "rules/ck-movegen.h"
#include "tools/puzzles/ck-label.h"
#include "tools/puzzles/ck-miner.h"
#include "tools/puzzles/ck-shot.h"
#include "tools/puzzles/ck-solution.h"

#define SHOT "B:W22,24,28,32:B1,8,11,15"
#define LEAST_PUZZLES 300
#define LEAST_OF_A_GRADE 40

static CkEndings *endings;

static GPtrArray *
read_entries (const char *text)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) ck_pdn_entry_unref);
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new_for_text (text);
  g_autoptr (GError) error = NULL;
  CkPdnEntry *entry;

  while ((entry = ck_pdn_reader_next (reader, &error)) != NULL)
    g_ptr_array_add (entries, entry);

  g_assert_no_error (error);

  return entries;
}

static GPtrArray *
read_bundled (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "data", "puzzles.pdn", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return read_entries (text);
}

/* Returns its grade. */
static int
check_puzzle (const CkPdnEntry *entry, GHashTable *seen)
{
  const CkPosition *end = ck_game_get_position (entry->document->game);
  CkSide solver = ck_game_get_start (entry->document->game)->turn;
  g_autofree char *themes = ck_label_themes (entry->document->game);
  g_autofree char **identities = ck_label_identities (entry->document->game);
  int grade = ck_label_grade (entry->document->game);

  g_assert_cmpint (entry->status, ==, CK_PDN_OK);
  g_assert_true (ck_solution_may_start (ck_game_get_start (entry->document->game)));
  g_assert_cmpuint (ck_game_get_length (entry->document->game), >=, CK_PUZZLE_LEAST_PLIES);

  g_assert_cmpint (end->turn, !=, solver);
  g_assert_cmpuint (ck_find_capturers (end, end->turn), ==, 0);
  g_assert_true (!ck_has_moves (end) || ck_squares_count (end->pieces[solver]) >
                                            ck_squares_count (end->pieces[end->turn]));

  g_assert_cmpstr (themes, !=, "");
  g_assert_cmpstr (ck_document_get_tag (entry->document, "Theme"), ==, themes);
  g_assert_cmpint (g_ascii_strtoll (ck_document_get_tag (entry->document, "Grade"), NULL, 10), ==,
                   grade);

  for (char **identity = identities; *identity != NULL; identity++)
    g_assert_true (g_hash_table_add (seen, *identity));

  return grade;
}

static void
test_bundled (void)
{
  g_autoptr (GPtrArray) entries = read_bundled ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int counts[CK_N_GRADES + 1] = { 0 };
  int last_grade = 1;

  g_assert_cmpuint (entries->len, >=, LEAST_PUZZLES);

  for (guint i = 0; i < entries->len; i++)
    {
      int grade = check_puzzle (g_ptr_array_index (entries, i), seen);

      g_assert_cmpint (grade, >=, last_grade);
      last_grade = grade;
      counts[grade]++;
    }

  for (int grade = 1; grade <= CK_N_GRADES; grade++)
    g_assert_cmpint (counts[grade], >=, LEAST_OF_A_GRADE);
}

/* A small search that disagrees is asked again with more nodes. */
static void
check_solver_move (CkEngine *engine, const CkPdnEntry *entry, guint ply)
{
  g_autoptr (CkGame) game = ck_game_copy_to_ply (entry->document->game, ply);

  for (CkRequest request = { .nodes = 1000 }; request.nodes <= 1000000; request.nodes *= 10)
    {
      CkLine best;

      g_assert_true (ck_assess_game (engine, game, &request, &best));

      if (ck_move_equal (best.moves[0], ck_game_get_move (entry->document->game, ply)) &&
          best.score >= CK_SCORE_WINNING)
        return;
    }

  g_test_fail_printf ("Puzzle %u does not win at ply %u", entry->number, ply + 1);
}

/* From the end back, so that a small search knows where each move leads. */
static void
test_bundled_moves_are_best (void)
{
  g_autoptr (GPtrArray) entries = read_bundled ();
  g_autoptr (CkEngine) engine = ck_engine_new (endings, 1);

  for (guint i = 0; i < entries->len; i++)
    {
      const CkPdnEntry *entry = g_ptr_array_index (entries, i);

      for (int ply = (int) ck_game_get_length (entry->document->game) - 1; ply >= 0; ply -= 2)
        check_solver_move (engine, entry, (guint) ply);
    }
}

static void
test_labels (void)
{
  static const struct
  {
    const char *fen;
    const char *moves;
    int grade;
    const char *themes;
  } cases[] = {
    { SHOT, "15-19 24x15 11x18x25", 1, "two-for-one ending" },
    { "B:W6,14,24,30,31,32:B8,K11,15", "15-19 24x15 11x18x9x2", 2, "three-for-one" },
    { "B:W10,32:B1,2,3,K18", "18-15 32-28 15x6", 2, "trap ending" },
    { "B:W10,19:B4,K18", "18-15 10-6 15x24", 2, "breeches ending" },
    { "B:W10,11:B1,K18", "18-15 10-7 15x8", 2, "fork ending" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CkGame) game = ck_test_game (cases[i].fen, cases[i].moves);
      g_autofree char *themes = ck_label_themes (game);

      g_assert_cmpint (ck_label_grade (game), ==, cases[i].grade);
      g_assert_cmpstr (themes, ==, cases[i].themes);
    }
}

static void
test_colours_do_not_matter (void)
{
  g_autoptr (CkGame) dark = ck_test_game (SHOT, "15-19 24x15 11x18x25");
  g_autoptr (CkGame) light = ck_test_game ("W:W18,22,25,32:B1,5,9,11", "18-14 9x18 22x15x8");
  g_auto (GStrv) of_dark = ck_label_identities (dark);
  g_auto (GStrv) of_light = ck_label_identities (light);

  g_assert_cmpstrv (of_dark, of_light);
}

static void
test_no_puzzle (void)
{
  g_autoptr (CkEngine) engine = ck_engine_new (endings, 1);
  const CkRequest request = { .depth = 8 };
  CkPosition shot = ck_test_position (SHOT);
  CkPosition start = ck_position_initial (CK_VARIANT_ENGLISH);
  CkPosition ahead = ck_test_position ("B:W22,24,28:B1,2,3,8,11,15");

  g_assert_cmpint (ck_shot_measure (&shot, 5), ==, 2);
  g_assert_cmpint (ck_shot_measure (&start, 5), ==, 0);
  g_assert_null (ck_solution_find (engine, &start, &request));
  g_assert_null (ck_solution_find (engine, &ahead, &request));
}

static char *
mine (guint32 seed)
{
  g_autoptr (CkMiner) miner = ck_miner_new (endings, seed, 3, 10000);

  while (ck_miner_count (miner, 1) + ck_miner_count (miner, 2) + ck_miner_count (miner, 3) < 2)
    ck_miner_play_game (miner);

  g_assert_false (ck_miner_is_full (miner));

  return ck_miner_to_pdn (miner);
}

static void
test_mining_is_seeded (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *first = mine (1);
  g_autofree char *again = mine (1);
  g_autofree char *other = mine (2);
  g_autoptr (GPtrArray) entries = read_entries (first);

  g_assert_cmpstr (first, ==, again);
  g_assert_cmpstr (first, !=, other);

  for (guint i = 0; i < entries->len; i++)
    check_puzzle (g_ptr_array_index (entries, i), seen);
}

static void
test_deals_give_plain_puzzles (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (CkMiner) miner = ck_miner_new (endings, 1, 3, 10000);
  g_autoptr (GPtrArray) entries = NULL;
  g_autofree char *pdn = NULL;

  for (int i = 0; i < 5000; i++)
    ck_miner_deal (miner);

  pdn = ck_miner_to_pdn (miner);
  entries = read_entries (pdn);
  g_assert_cmpuint (entries->len, >, 0);
  g_assert_cmpuint (ck_miner_count (miner, 1) + ck_miner_count (miner, 2), ==, 0);

  for (guint i = 0; i < entries->len; i++)
    check_puzzle (g_ptr_array_index (entries, i), seen);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);

  endings = ck_endings_open (NULL, NULL);
  g_assert_nonnull (endings);

  g_test_add_func ("/puzzles/bundled", test_bundled);
  g_test_add_func ("/puzzles/bundled-moves-are-best", test_bundled_moves_are_best);
  g_test_add_func ("/puzzles/labels", test_labels);
  g_test_add_func ("/puzzles/colours-do-not-matter", test_colours_do_not_matter);
  g_test_add_func ("/puzzles/no-puzzle", test_no_puzzle);
  g_test_add_func ("/puzzles/mining-is-seeded", test_mining_is_seeded);
  g_test_add_func ("/puzzles/deals", test_deals_give_plain_puzzles);

  status = g_test_run ();
  ck_endings_unref (endings);

  return status;
}
