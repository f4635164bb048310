/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-pdn-test.h"
#include "ck-test.h"
#include "model/study/ck-study.h"

#define GAME "11-15 23-19! (22-18 $2 15x22 25x18 (26x17) 8-11) 8-11 {A long comment on this} 22-17"

typedef struct
{
  CkPdnEntry *entry;
  CkTable *table;
  CkStudy *study;
  guint n_moved;
  guint n_notified;
} Fixture;

static void
count (guint *counter)
{
  (*counter)++;
}

static void
set_up (Fixture *fixture, gconstpointer text)
{
  fixture->entry = ck_pdn_test_read_one (text);
  fixture->table = ck_table_new ();
  fixture->study = ck_study_new (fixture->entry, fixture->table);
  ck_study_set_pause_msec (fixture->study, 0);
  g_signal_connect_swapped (fixture->study, "moved", G_CALLBACK (count), &fixture->n_moved);
  g_signal_connect_swapped (fixture->study, "notify::autoplay", G_CALLBACK (count),
                            &fixture->n_notified);
}

static void
tear_down (Fixture *fixture, gconstpointer text)
{
  g_assert_finalize_object (fixture->study);
  g_assert_finalize_object (fixture->table);
  ck_pdn_entry_unref (fixture->entry);

  /* Nothing may be left to run. */
  g_assert_false (g_main_context_pending (NULL));
}

static void
assert_at (Fixture *fixture, const char *moves, guint line_length)
{
  g_autoptr (CkGame) game = ck_test_game (NULL, moves);

  g_assert_cmpuint (ck_study_get_node (fixture->study)->ply, ==, ck_game_get_length (game));
  g_assert_true (
      ck_position_equal (ck_table_get_position (fixture->table), ck_game_get_position (game)));
  g_assert_cmpuint (ck_game_get_length (ck_study_get_line (fixture->study)), ==, line_length);
}

static void
test_steps (Fixture *fixture, gconstpointer text)
{
  assert_at (fixture, "", 4);
  g_assert_false (ck_table_get_interactive (fixture->table));

  ck_study_go_to_ply (fixture->study, 2);
  assert_at (fixture, "11-15 23-19", 4);
  ck_study_go_to_ply (fixture->study, G_MAXUINT);
  ck_study_go_to_ply (fixture->study, G_MAXUINT);
  assert_at (fixture, "11-15 23-19 8-11 22-17", 4);

  g_assert_cmpuint (fixture->n_moved, ==, 2);
  g_assert_null (ck_study_get_branch (fixture->study));
}

static void
test_variations (Fixture *fixture, gconstpointer text)
{
  const CkNode *played = ck_document_get_node (fixture->entry->document, 2);

  ck_study_go_to (fixture->study, played->alternative);
  assert_at (fixture, "11-15 22-18", 5);
  ck_study_go_to_ply (fixture->study, 4);
  ck_study_go_to (fixture->study, ck_study_get_node (fixture->study)->alternative);
  assert_at (fixture, "11-15 22-18 15x22 26x17", 4);

  ck_study_go_to (fixture->study, ck_study_get_branch (fixture->study));
  assert_at (fixture, "11-15 22-18 15x22 25x18", 5);
  g_assert_true (ck_study_get_branch (fixture->study) == played);

  /* Stepping back past its first move leaves a variation too. */
  ck_study_go_to_ply (fixture->study, 1);
  assert_at (fixture, "11-15", 4);
}

static void
test_autoplay (Fixture *fixture, gconstpointer text)
{
  g_object_set (fixture->study, "autoplay", TRUE, NULL);
  ck_test_wait_until (!ck_study_get_autoplay (fixture->study));
  assert_at (fixture, "11-15 23-19 8-11 22-17", 4);
  g_assert_cmpuint (fixture->n_moved, ==, 4);
  g_assert_cmpuint (fixture->n_notified, ==, 2);

  ck_study_set_autoplay (fixture->study, TRUE);
  assert_at (fixture, "", 4);
  ck_study_go_to_ply (fixture->study, 1);
  g_assert_false (ck_study_get_autoplay (fixture->study));

  ck_study_set_autoplay (fixture->study, TRUE);
}

static void
test_position_alone (Fixture *fixture, gconstpointer text)
{
  gboolean autoplay = TRUE;

  ck_study_set_autoplay (fixture->study, TRUE);
  g_object_get (fixture->study, "autoplay", &autoplay, NULL);
  g_assert_false (autoplay);
  ck_test_assert_position (ck_table_get_position (fixture->table), "W:W21:B1");
}

static void
assert_described (const CkNode *node, guint max_plies, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *described = ck_study_describe_line (node, max_plies);

  g_string_assign (text, described);
  g_string_replace (text, "\u00A0", " ", 0);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_descriptions (Fixture *fixture, gconstpointer text)
{
  g_autoptr (CkPdnEntry) light_first = ck_pdn_test_read_one ("[FEN \"W:W21:B1\"] 21-17 1-5 17-13");
  g_autoptr (CkPdnEntry) starred = ck_pdn_test_read_one ("9-13* 22-18!*");

  assert_described (fixture->entry->document->root->next, 3, "1. 11-15 23-19! 2. 8-11");
  assert_described (fixture->entry->document->root->next->next->alternative, 2,
                    "1… 22-18? 2. 15x22");
  assert_described (light_first->document->root->next, 9, "1… 21-17 2. 1-5 17-13");
  assert_described (light_first->document->last, 9, "2… 17-13");
  assert_described (starred->document->root->next, 2, "1. 9-13* 22-18!*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/study/steps", Fixture, GAME, set_up, test_steps, tear_down);
  g_test_add ("/study/variations", Fixture, GAME, set_up, test_variations, tear_down);
  g_test_add ("/study/autoplay", Fixture, GAME, set_up, test_autoplay, tear_down);
  g_test_add ("/study/position-alone", Fixture, "[FEN \"W:W21:B1\"]", set_up, test_position_alone,
              tear_down);
  g_test_add ("/study/descriptions", Fixture, GAME, set_up, test_descriptions, tear_down);

  return g_test_run ();
}
