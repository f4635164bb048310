/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play-fixture.h"

static void
on_concluded (PlayFixture *fixture, const CkDocument *record)
{
  g_ptr_array_add (fixture->concluded, ck_document_copy (record));
}

static void
set_up (PlayFixture *fixture, gconstpointer data)
{
  fixture->thinker = ck_thinker_new (1);
  fixture->play = ck_play_new (fixture->thinker);
  fixture->table = ck_play_get_table (fixture->play);
  fixture->concluded = g_ptr_array_new_with_free_func ((GDestroyNotify) ck_document_unref);

  ck_play_set_beat_msec (fixture->play, 0);
  g_signal_connect_swapped (fixture->play, "concluded", G_CALLBACK (on_concluded), fixture);
}

static void
tear_down (PlayFixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->play);
  g_ptr_array_unref (fixture->concluded);
  play_wait_for_jobs (fixture->thinker, 1);
  g_assert_finalize_object (fixture->thinker);
}

void
play_wait_for_jobs (CkThinker *thinker, guint n_other_references)
{
  while ((guint) g_atomic_int_get (&G_OBJECT (thinker)->ref_count) > n_other_references)
    if (!g_main_context_iteration (NULL, FALSE))
      g_thread_yield ();
}

void
play_test_add (const char *path, PlayTestFunc test)
{
  g_test_add (path, PlayFixture, NULL, set_up, test, tear_down);
}

static void
start (PlayFixture *fixture, CkMode mode, CkSide colour, const char *fen, const char *moves)
{
  g_autoptr (CkGame) game = ck_test_game (fen, moves);
  CkDocument *record = ck_document_new_played (game);

  ck_players_set (record->players, mode, CK_LEVEL_EASY, colour);
  ck_play_start (fixture->play, record);
}

void
play_start (PlayFixture *fixture, CkSide colour, const char *fen, const char *moves)
{
  start (fixture, CK_MODE_COMPUTER, colour, fen, moves);
}

void
play_start_two_players (PlayFixture *fixture, const char *fen, const char *moves)
{
  start (fixture, CK_MODE_TWO_PLAYERS, CK_SIDE_DARK, fen, moves);
}

void
play_pick (CkPlay *play, const char *moves)
{
  g_auto (GStrv) squares = g_strsplit_set (moves, " -x", -1);

  for (char **square = squares; *square != NULL; square++)
    ck_table_pick (ck_play_get_table (play), (int) g_ascii_strtoll (*square, NULL, 10));
}

guint
play_get_length (CkPlay *play)
{
  return ck_game_get_length (ck_play_get_document (play)->game);
}
