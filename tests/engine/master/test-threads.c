/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <sys/resource.h>

#include "ck-test.h"
#include "engine/master/ck-master.h"
#include "engine/master/ck-root.h"

/* Light to move wins two for one by 22-18. */
#define SHOT "W:W22,23,26,27,30,31:B1,2,7,12,14,15"

static void
test_torn_slot (void)
{
  const guint64 key = 0x1234567800000001;
  const guint64 rival_key = 0x9ABCDEF000000001;
  CkTranspositions table = { 0 };
  CkTransposition entry, rival, found;

  ck_transpositions_begin_search (&table, 1);
  ck_transpositions_claim (&table, key, &entry);
  entry.score = -7;
  entry.move = 3;
  ck_transpositions_store (&table, &entry);
  ck_transpositions_claim (&table, rival_key, &rival);
  rival.move = 5;
  ck_transpositions_store (&table, &rival);

  ck_transpositions_claim (&table, key, &found);
  g_assert_cmpint (found.score, ==, -7);
  g_assert_cmpint (found.move, ==, 3);

  /* Another thread is half way through taking the slot over. */
  entry.slot->facts = rival.slot->facts;

  ck_transposition_refresh (&entry);
  g_assert_cmpint (entry.move, ==, 3);
  ck_transpositions_claim (&table, key, &found);
  g_assert_cmpint (found.move, ==, CK_NO_MOVE);

  ck_transpositions_clear (&table);
}

static void
test_deferred_moves (void)
{
  g_autofree CkHistory *history = g_new0 (CkHistory, 1);
  CkPosition position = ck_position_initial (CK_VARIANT_ENGLISH);
  CkPicker picker;
  int deferred = CK_NO_MOVE;

  ck_picker_init (&picker, history, &position, 0, CK_NO_MOVE);

  for (int turn = 0; turn < picker.list.length; turn++)
    {
      int place = ck_picker_next (&picker);

      if (turn == 2 && ck_picker_defer (&picker))
        deferred = place;
    }

  g_assert_cmpint (ck_picker_next (&picker), ==, deferred);
  g_assert_cmpint (picker.turn, ==, 2);
  g_assert_false (ck_picker_defer (&picker));
  g_assert_cmpint (ck_picker_next (&picker), ==, CK_NO_MOVE);
}

/* A helper that has marked the best move and then gets no time must not hide it. */
static void
test_stalled_helper (void)
{
  g_autoptr (CkGame) game = ck_test_game (SHOT, "");
  g_autoptr (CkGame) after_shot = ck_test_game (SHOT, "22-18");
  g_autofree CkTeamwork *teamwork = g_new0 (CkTeamwork, 1);
  g_autofree CkRoot *root = g_new0 (CkRoot, 1);
  CkSearch *search = g_aligned_alloc0 (1, sizeof (CkSearch), G_ALIGNOF (CkSearch));
  CkCandidate first;

  ck_evaluator_init (&search->evaluator, ck_network_get (CK_VARIANT_ENGLISH));
  ck_search_set_root (search, game);
  ck_transpositions_begin_search (&search->transpositions, 1);
  search->deadline_usec = G_MAXINT64;
  search->max_nodes = G_MAXUINT64;
  search->teamwork = teamwork;

  /* The first candidate is never deferred. */
  ck_root_init (root, ck_game_get_position (game), 1);
  first = root->candidates[0];
  root->candidates[0] = root->candidates[root->length - 1];
  root->candidates[root->length - 1] = first;

  ck_teamwork_set_busy (teamwork, ck_position_hash (ck_game_get_position (after_shot)), TRUE);
  ck_root_search (root, search, 5);

  g_assert_true (root->candidates[0].is_deferred);
  g_assert_cmpint (root->candidates[0].line.moves[0].to, ==, 18);
  g_assert_cmpint (root->candidates[0].line.score, >, CK_SCORE_MAN / 2);

  ck_transpositions_clear (&search->transpositions);
  g_aligned_free (search);
}

static void
test_legal_lines (void)
{
  g_autoptr (CkMaster) master = ck_master_new (NULL, 1);

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      g_autoptr (CkGame) game = ck_game_new_initial (variant);
      const CkRequest request = { .depth = 9, .threads = 3 };
      CkLine lines[2];

      g_assert_cmpint (ck_master_analyse (master, game, &request, lines, 2), ==, 2);
      g_assert_cmpint (lines[0].depth, ==, request.depth);
      g_assert_cmpint (lines[0].score, >=, lines[1].score);
      g_assert_false (ck_move_equal (lines[0].moves[0], lines[1].moves[0]));

      for (int i = 0; i < lines[0].length; i++)
        {
          g_autofree char *text = ck_move_to_string (lines[0].moves[i]);

          g_assert_true (ck_game_push_text (game, text, NULL));
        }
    }
}

/* The threads that are nicer than this one. Linux lists them. */
static int
count_helpers (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  int n_helpers = 0;

  for (const char *id; (id = g_dir_read_name (threads)) != NULL;)
    n_helpers +=
        getpriority (PRIO_PROCESS, g_ascii_strtoull (id, NULL, 10)) > getpriority (PRIO_PROCESS, 0);

  return n_helpers;
}

static void
await_helpers (int n_helpers)
{
  while (count_helpers () != n_helpers)
    g_thread_yield ();
}

typedef struct
{
  int n_helpers;
  gint cancelled;
} Watch;

static void
cancel_once_helped (const CkLine *line, gpointer user_data)
{
  Watch *watch = user_data;

  if (line->depth == 1)
    await_helpers (0);

  if (line->nodes > 10000)
    {
      await_helpers (watch->n_helpers);
      g_atomic_int_set (&watch->cancelled, TRUE);
    }
}

static void
assert_helpers (int n_threads, int n_helpers)
{
  g_autoptr (CkMaster) master = ck_master_new (NULL, 1);
  g_autoptr (CkGame) game = ck_game_new (NULL);
  Watch watch = { n_helpers };
  const CkRequest request = { .depth = CK_MAX_DEPTH,
                              .threads = n_threads,
                              .cancelled = &watch.cancelled,
                              .progress = cancel_once_helped,
                              .progress_data = &watch };
  CkLine line;

  g_assert_cmpint (ck_master_analyse (master, game, &request, &line, 1), ==, 0);
  await_helpers (0);
}

static void
test_helpers (void)
{
  if (!g_file_test ("/proc/self/task", G_FILE_TEST_IS_DIR) || getpriority (PRIO_PROCESS, 0) == 19)
    {
      g_test_skip ("Helpers cannot be told from other threads");
      return;
    }

  assert_helpers (0, 0);
  assert_helpers (2, 1);
  assert_helpers (G_MAXINT, CK_ENGINE_MAX_THREADS - 1);
}

static void
test_nodes_stay_repeatable (void)
{
  g_autoptr (CkMaster) master = ck_master_new (NULL, 1);
  g_autoptr (CkGame) game = ck_game_new (NULL);
  CkLine alone, asked, unused;

  ck_master_analyse (master, game, &(CkRequest){ .nodes = 30000 }, &alone, 1);
  ck_master_analyse (master, game, &(CkRequest){ .depth = 12, .threads = 2 }, &unused, 1);
  ck_master_forget (master);
  ck_master_analyse (master, game, &(CkRequest){ .nodes = 30000, .threads = 4 }, &asked, 1);

  g_assert_cmpuint (asked.nodes, ==, alone.nodes);
  g_assert_cmpint (asked.score, ==, alone.score);
  g_assert_cmpint (asked.length, ==, alone.length);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/threads/torn-slot", test_torn_slot);
  g_test_add_func ("/threads/deferred-moves", test_deferred_moves);
  g_test_add_func ("/threads/stalled-helper", test_stalled_helper);
  g_test_add_func ("/threads/legal-lines", test_legal_lines);
  g_test_add_func ("/threads/helpers", test_helpers);
  g_test_add_func ("/threads/nodes-stay-repeatable", test_nodes_stay_repeatable);

  return g_test_run ();
}
