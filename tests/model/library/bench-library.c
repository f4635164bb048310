/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures a long history and a large collection: how long each job takes, and the most CPU time
 * that it costs the main thread at a stretch. Given a folder, it leaves its files there. */

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <time.h>

#include "formats/pdn/ck-pdn-writer.h"
#include "library-fixture.h"
#include "model/collection/ck-collection.h"
#include "model/library/ck-browser.h"
#include "model/library/ck-export.h"
#include "model/library/ck-past-game.h"
#include "model/library/ck-standings.h"
#include "model/library/ck-statistics.h"
#include "model/mistakes/ck-mistake-survey.h"
#include "rules/ck-movegen.h"

#define N_PAST_GAMES 20000
#define N_OPENED_GAMES 23000
#define NOTES_BYTES 20000
#define FIRST_GAME_SEC 1700000000

typedef struct
{
  double start_msec;
  double step_start_msec;
  double longest_step_msec;
} Watch;

static double
read_msec (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static Watch
watch_start (void)
{
  return (Watch){ read_msec (CLOCK_MONOTONIC), read_msec (CLOCK_THREAD_CPUTIME_ID) };
}

static void
watch_end_step (Watch *watch)
{
  double now_msec = read_msec (CLOCK_THREAD_CPUTIME_ID);

  watch->longest_step_msec = MAX (watch->longest_step_msec, now_msec - watch->step_start_msec);
  watch->step_start_msec = now_msec;
}

static void
watch_report (Watch *watch, const char *job)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%-28s %8.1f ms, longest step %5.1f ms, peak memory %3ld MiB\n", job,
           read_msec (CLOCK_MONOTONIC) - watch->start_msec, watch->longest_step_msec,
           usage.ru_maxrss / 1024);
}

#define MEASURE(job, start, is_done)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    Watch watch = watch_start ();                                                                  \
                                                                                                   \
    for (start; watch_end_step (&watch), !(is_done);)                                              \
      g_main_context_iteration (NULL, TRUE);                                                       \
    watch_report (&watch, job);                                                                    \
  }                                                                                                \
  G_STMT_END

static CkDocument *
play_at_random (GRand *rand, guint number)
{
  CkDocument *record = ck_document_new_played (NULL);
  CkMode mode;
  CkLevel level;

  while ((record->outcome = ck_game_get_outcome (record->game)).result == CK_RESULT_NONE)
    {
      CkMoveList legal;

      ck_generate_moves (ck_game_get_position (record->game), &legal);
      ck_document_add_move (record, record->last,
                            legal.moves[g_rand_int_range (rand, 0, legal.length)]);
    }

  g_date_time_unref (record->started);
  record->started = g_date_time_new_from_unix_utc (FIRST_GAME_SEC + (gint64) number * 3000);
  record->finished = g_date_time_add_minutes (record->started, 15);
  mode = g_rand_int_range (rand, 0, 10) == 0 ? CK_MODE_TWO_PLAYERS : CK_MODE_COMPUTER;
  level = g_rand_int_range (rand, 0, CK_N_LEVELS);
  ck_players_set (record->players, mode, level, g_rand_int_range (rand, 0, CK_N_SIDES));
  for (CkSide side = 0; side < CK_N_SIDES; side++)
    if (record->players[side].is_computer)
      record->players[side].rating = level == CK_LEVEL_MATCHED ? CK_RATING_MIN : 0;
    else
      ck_document_set_name (record, side, side == CK_SIDE_DARK ? "Ann" : "Bob");
  record->assisted = mode == CK_MODE_COMPUTER && g_rand_int_range (rand, 0, 5) == 0;

  return record;
}

static void
write_files (Fixture *fixture, GRand *rand)
{
  g_autoptr (GString) history = g_string_new ("{\"version\": 2, \"games\": [");
  g_autoptr (GString) pdn = g_string_new (NULL);

  for (guint i = 0; i < N_OPENED_GAMES; i++)
    {
      g_autoptr (CkGameItem) item = take_as_item (play_at_random (rand, i), i);

      ck_game_item_append_pdn (item, pdn);
      if (i < N_PAST_GAMES)
        g_string_append_printf (
            history, "%s%s", i > 0 ? ",\n" : "",
            (char *) g_bytes_get_data (ck_game_item_get_past (item)->json, NULL));
    }

  g_string_append (history, "]}");
  fixture_write (fixture, "history.json", history->str);
  fixture_write (fixture, "games.pdn", pdn->str);
  g_print ("%d past games in %.1f MB, %d opened games in %.1f MB\n", N_PAST_GAMES,
           (double) history->len / 1e6, N_OPENED_GAMES, (double) pdn->len / 1e6);
}

static void
measure_browsing (GPtrArray *games)
{
  g_autoptr (CkBrowser) browser = ck_browser_new ();
  g_autoptr (GAsyncResult) result = NULL;
  CkQuery query = { .search = "computer corner", .order = CK_ORDER_OPENING };

  MEASURE ("  list", ck_browser_set_games (browser, games), ck_browser_is_settled (browser));
  MEASURE ("  search and sort", ck_browser_set_query (browser, &query),
           ck_browser_is_settled (browser));
  MEASURE ("  export", ck_export_async (games, NULL, store_result, &result), result != NULL);
}

/* Gives every fourth game a review, in memory alone. */
static void
measure_mistakes (GPtrArray *games)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (CkMistakeSurvey) survey = NULL;

  for (guint i = 0; i < games->len; i += 4)
    {
      g_autoptr (CkDocument) game = ck_game_item_dup_document (games->pdata[i]);
      g_autofree char *pdn = NULL;

      for (CkNode *node = game->root->next; node != NULL; node = node->next)
        {
          CkLine line = { .moves = { node->move }, .length = 1 };

          ck_node_set_judgement (
              node, &(CkJudgement){ .verdict = CK_VERDICT_BEST, .played = line, .best = line });
        }

      pdn = ck_pdn_write (game);
      ck_json_notes_set_pdn (&ck_game_item_get_past (games->pdata[i])->notes, pdn);
    }

  MEASURE ("one person's mistakes",
           ck_mistake_survey_async (games, "Ann", CK_VARIANT_ENGLISH, NULL, store_result, &result),
           result != NULL);
  survey = ck_mistake_survey_finish (result);
  g_assert_cmpuint (survey->ranking.n_games, ==, CK_SURVEY_MAX_REVIEWED);
}

static void
measure_history (Fixture *fixture, GRand *rand)
{
  g_autoptr (CkDocument) record = play_at_random (rand, N_PAST_GAMES);
  g_autofree char *notes = g_strnfill (NOTES_BYTES, 'x');
  g_autoptr (GPtrArray) games = NULL;

  MEASURE ("read the game in progress", fixture_start (fixture), fixture->has_answered);
  MEASURE ("read the past games", (void) 0, ck_library_get_games (fixture->library) != NULL);
  MEASURE ("  finish a game", ck_library_add (fixture->library, record), TRUE);

  games = g_ptr_array_ref (ck_library_get_games (fixture->library));
  g_assert_cmpuint (games->len, ==, N_PAST_GAMES + 1);
  MEASURE ("  statistics", ck_statistics_free (ck_statistics_new (games, NULL, CK_VARIANT_ENGLISH)),
           TRUE);
  MEASURE ("  one person's",
           ck_statistics_free (ck_statistics_new (games, "Ann", CK_VARIANT_ENGLISH)), TRUE);
  MEASURE ("  standings",
           g_array_unref (ck_standings_list (games, CK_VARIANT_ENGLISH, (const char *[]){ NULL })),
           TRUE);
  MEASURE ("  edit notes", ck_library_set_notes (fixture->library, record->id, notes), TRUE);
  MEASURE ("  delete all", ck_library_remove (fixture->library, games), TRUE);
  MEASURE ("  undo", ck_library_restore (fixture->library, games), TRUE);
  measure_browsing (games);
}

static void
measure_collection (GFile *file)
{
  g_autoptr (CkCollection) collection = ck_collection_new_for_file (file, NULL);
  g_autoptr (GAsyncResult) result = NULL;

  MEASURE ("open the collection",
           ck_collection_load_async (collection, NULL, store_result, &result), result != NULL);
  g_assert_cmpuint (ck_collection_get_games (collection)->len, ==, N_OPENED_GAMES);
  measure_browsing (ck_collection_get_games (collection));
}

int
main (int argc, char **argv)
{
  g_autofree char *folder =
      argc > 1 ? g_strdup (argv[1]) : g_dir_make_tmp ("checkers-bench-XXXXXX", NULL);
  g_autofree char *history = g_build_filename (folder, "history.json", NULL);
  g_autoptr (GFile) pdn = g_file_new_build_filename (folder, "games.pdn", NULL);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Fixture fixture = { .folder = folder, .problems = problems };

  if (g_file_test (history, G_FILE_TEST_EXISTS) || g_mkdir_with_parents (folder, 0700) != 0)
    {
      g_printerr ("%s cannot be made, or already has a history\n", folder);
      return 1;
    }

  write_files (&fixture, rand);
  measure_history (&fixture, rand);
  measure_collection (pdn);
  measure_mistakes (GAMES (&fixture));
  fixture_close (&fixture);

  if (argc == 1)
    {
      g_unlink (history);
      g_file_delete (pdn, NULL, NULL);
      g_rmdir (folder);
    }

  return 0;
}
