/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "ck-test.h"
#include "engine/ck-endings-format.h"
#include "rules/ck-movegen.h"

static CkEndings *endings;

typedef struct
{
  guint results[3]; /* by CkSolvedResult, from a loss */
  int longest_win;
} Totals;

static gboolean
has_man_on_crowning_row (const CkPosition *position)
{
  return (~position->kings & ((position->pieces[CK_SIDE_DARK] &
                               ck_side_crowning_row (CK_VARIANT_ENGLISH, CK_SIDE_DARK)) |
                              (position->pieces[CK_SIDE_LIGHT] &
                               ck_side_crowning_row (CK_VARIANT_ENGLISH, CK_SIDE_LIGHT)))) != 0;
}

static CkSolved
probe (const CkPosition *position)
{
  CkSolved solved;

  g_assert_true (ck_endings_probe (endings, position, &solved));

  return solved;
}

static guint
get_number (char **row, int column)
{
  return g_ascii_strtoull (row[column], NULL, 10);
}

static void
test_totals (void)
{
  g_autoptr (GPtrArray) rows = ck_test_read_table ("data/endings.tsv");
  Totals all[CK_ENDINGS_MAX_PIECES][CK_ENDINGS_MAX_PIECES] = { 0 };

  for (gsize index = 0; index < ck_endings_count_positions (); index++)
    {
      CkPosition position = ck_endings_get_position (index);
      Totals *totals = &all[ck_squares_count (position.pieces[CK_SIDE_DARK])]
                           [ck_squares_count (position.pieces[CK_SIDE_LIGHT])];
      CkSolved solved;

      if (has_man_on_crowning_row (&position))
        continue;

      solved = probe (&position);
      totals->results[solved.result - CK_SOLVED_LOSS]++;

      if (solved.result == CK_SOLVED_WIN)
        totals->longest_win = MAX (totals->longest_win, solved.plies);
    }

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      const Totals *totals = &all[get_number (row, 0)][get_number (row, 1)];

      g_assert_cmpuint (totals->results[2], ==, get_number (row, 3));
      g_assert_cmpuint (totals->results[0], ==, get_number (row, 4));
      g_assert_cmpuint (totals->results[1], ==, get_number (row, 5));
      g_assert_cmpint (totals->longest_win, ==, get_number (row, 6));
    }
}

static int
to_score (CkSolved solved)
{
  return solved.result * (1000 - solved.plies);
}

/* Also with Light to move, and with men on their crowning rows, which the totals leave out. */
static void
test_values_follow_from_moves (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 100000; i++)
    {
      CkPosition position =
          ck_endings_get_position (g_rand_int_range (rand, 0, (int) ck_endings_count_positions ()));
      int best = to_score ((CkSolved){ CK_SOLVED_LOSS, 0 });
      CkMoveList legal;

      position.turn = i % 2;
      ck_generate_moves (&position, &legal);

      for (int j = 0; j < legal.length; j++)
        {
          CkPosition next = ck_position_after (&position, legal.moves[j]);
          CkSolved reply = probe (&next);

          best = MAX (best, to_score ((CkSolved){ -reply.result, reply.plies + 1 }));
        }

      g_assert_cmpint (to_score (probe (&position)), ==, best);
    }
}

static void
test_not_held (void)
{
  CkPosition five = ck_test_position ("B:W21,22,23:B1,2");
  CkPosition alone = ck_test_position ("B:W:B1");
  CkSolved solved;

  g_assert_false (ck_endings_probe (endings, &five, &solved));
  g_assert_false (ck_endings_probe (endings, &alone, &solved));
}

static void
assert_damaged (const char *path, const char *contents, gsize size)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents_full (path, contents, (gssize) size, G_FILE_SET_CONTENTS_NONE,
                                           0600, NULL));
  g_assert_null (ck_endings_open (path, &error));
  g_assert_nonnull (strstr (error->message, "damaged"));
  g_assert_cmpint (g_unlink (path), ==, 0);
}

static void
test_damage (void)
{
  g_autofree char *folder = g_dir_make_tmp ("endings-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "endings.bin", NULL);
  g_autofree char *contents = NULL;
  g_autoptr (GError) error = NULL;
  gsize size;

  g_assert_null (ck_endings_open (path, &error));
  g_assert_nonnull (strstr (error->message, "missing"));

  g_assert_true (g_file_get_contents (g_getenv ("CHECKERS_ENDINGS"), &contents, &size, NULL));
  assert_damaged (path, contents, 0);
  assert_damaged (path, contents, size - 1);
  assert_damaged (path, contents, size + 1);

  for (int half = 0; half <= 2; half++)
    {
      gsize place = (size - 1) * half / 2;

      contents[place] ^= 1;
      assert_damaged (path, contents, size);
      contents[place] ^= 1;
    }

  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CkEndings) opened = ck_endings_open (NULL, &error);

  g_test_init (&argc, &argv, NULL);
  g_assert_no_error (error);
  endings = opened;

  g_test_add_func ("/endings/totals", test_totals);
  g_test_add_func ("/endings/values-follow-from-moves", test_values_follow_from_moves);
  g_test_add_func ("/endings/not-held", test_not_held);
  g_test_add_func ("/endings/damage", test_damage);

  return g_test_run ();
}
