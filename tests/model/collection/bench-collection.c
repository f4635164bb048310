/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures changes to a large collection and to one ten times its size: the CPU time of each, and
 * how much of that is the main thread's. */

#include <glib/gstdio.h>
#include <time.h>

#include "collection-fixture.h"
#include "formats/pdn/ck-pdn-writer.h"
#include "model/library/ck-browser.h"
#include "rules/ck-movegen.h"

#define N_GAMES 23000
#define N_PLIES 50
#define N_PLAYERS 500

static double
read_msec (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* Of what has happened since the last call. */
static void
report (const char *job)
{
  static double all_msec, main_msec;

  if (job != NULL)
    g_print ("  %-24s %7.0f ms, main thread %5.1f ms\n", job,
             read_msec (CLOCK_PROCESS_CPUTIME_ID) - all_msec,
             read_msec (CLOCK_THREAD_CPUTIME_ID) - main_msec);

  all_msec = read_msec (CLOCK_PROCESS_CPUTIME_ID);
  main_msec = read_msec (CLOCK_THREAD_CPUTIME_ID);
}

static void
append_random_game (GString *pdn, GRand *rand)
{
  g_autoptr (CkDocument) document = ck_document_new (NULL);

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    {
      g_autofree char *name = g_strdup_printf ("Player %d", g_rand_int_range (rand, 0, N_PLAYERS));

      ck_document_set_tag (document, ck_document_get_name_tag (document, side), name);
    }

  while (document->last->ply < N_PLIES && ck_has_moves (&document->last->position))
    {
      CkMoveList legal;

      ck_generate_moves (&document->last->position, &legal);
      ck_document_add_move (document, document->last,
                            legal.moves[g_rand_int_range (rand, 0, legal.length)]);
    }

  ck_pdn_append (document, pdn);
}

static void
write_games (GFile *file, guint n_games)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) pdn = g_string_new (NULL);

  for (guint i = 0; i < n_games; i++)
    append_random_game (pdn, rand);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), pdn->str, (gssize) pdn->len, NULL));
  g_print ("%u games in %.1f MB\n", n_games, (double) pdn->len / 1e6);
}

static void
measure (GFile *file)
{
  g_autoptr (CkDocument) document = make_document ("Ann", NULL);
  g_autoptr (CkBrowser) browser = ck_browser_new ();
  g_autoptr (CkCollection) collection = NULL;
  g_autoptr (GPtrArray) first = NULL;
  g_autoptr (CkRemoval) removal = NULL;

  report (NULL);
  collection = open_file (file, NULL);
  report ("open");

  ck_browser_set_query (browser, &(CkQuery){ .player = "Player 7", .is_whole_name = TRUE });
  ck_browser_set_games (browser, ck_collection_get_games (collection));
  ck_test_wait_until (ck_browser_is_settled (browser));
  report ("find a player");

  g_assert_nonnull (put (collection, NULL, document, NULL));
  report ("add a game");
  g_assert_nonnull (put (collection, ck_collection_find (collection, 1), document, NULL));
  report ("save the first game");

  first = pick (collection, "1");
  removal = remove_items (collection, first, NULL);
  report ("delete the first game");
  restore (collection, removal);
  report ("undo that");
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp ("checkers-bench-XXXXXX", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "games.pdn", NULL);

  for (guint n_games = N_GAMES; n_games <= 10 * N_GAMES; n_games *= 10)
    {
      write_games (file, n_games);
      measure (file);
    }

  g_file_delete (file, NULL, NULL);
  g_rmdir (folder);

  return 0;
}
