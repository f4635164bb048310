/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ck-odds.h"
#include "rules/ck-movegen.h"
#include "session-fixture.h"

static CkVariant
get_variant (App *app)
{
  return ck_document_get_variant (app_get_record (app));
}

static void
make_any_move (App *app)
{
  CkTable *table = ck_play_get_table (app->play);
  CkMoveList legal;

  ck_test_wait_until (ck_play_can_move (app->play));
  ck_generate_moves (ck_table_get_position (table), &legal);

  for (int n_hops = 0; n_hops <= ck_move_count_hops (legal.moves[0]); n_hops++)
    ck_table_pick (table, ck_move_get_landing (legal.moves[0], n_hops));
}

static void
test_every_rule_set_is_played_and_kept (Fixture *disk, gconstpointer data)
{
  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      CkOptions options = {
        .level = CK_LEVEL_MATCHED, .time_control = { 600, 2 }, .odds = 2, .variant = variant
      };
      guint n_plies = ck_variant_get_rules (variant)->first == CK_SIDE_DARK ? 2 : 3;
      App app = { disk };

      app_launch (&app);
      ck_session_start_game (app.session, options, NULL);
      make_any_move (&app);
      ck_test_wait_until (play_get_length (app.play) == n_plies);
      app_quit (&app);

      app_launch (&app);
      g_assert_cmpuint (play_get_length (app.play), ==, n_plies);
      g_assert_true (ck_options_fit_game (&options, app_get_record (&app)));

      ck_play_undo (app.play);
      g_assert_cmpuint (play_get_length (app.play), ==, n_plies - 2);

      ck_play_resign (app.play);
      ck_session_start_rematch (app.session);
      g_assert_cmpint (get_variant (&app), ==, variant);
      g_assert_cmpint (ck_options_of_game (app_get_record (&app)).odds, ==, 2);
      app_quit (&app);
    }
}

static void
test_choice_applies_at_once_or_waits (Fixture *disk, gconstpointer data)
{
  App app = { disk };

  app_launch (&app);
  g_settings_set_string (app.settings, "variant", "international");
  ck_test_wait_until (get_variant (&app) == CK_VARIANT_INTERNATIONAL);
  g_assert_cmpint (app.n_deferred, ==, 0);

  make_any_move (&app);
  g_settings_set_string (app.settings, "variant", "pool");
  ck_test_wait_until (app.n_deferred == 1);
  g_assert_cmpint (get_variant (&app), ==, CK_VARIANT_INTERNATIONAL);

  ck_session_start_game (app.session, ck_session_get_options (app.session), NULL);
  g_assert_cmpint (get_variant (&app), ==, CK_VARIANT_POOL);
  app_quit (&app);
}

static void
test_position_brings_its_rules (Fixture *disk, gconstpointer data)
{
  g_autoptr (CkGame) opening = ck_test_variant_game (CK_VARIANT_RUSSIAN, "B:Wa1:Bh8", "");
  App app = { disk };

  app_launch (&app);
  ck_session_start_game (app.session, (CkOptions){ .variant = CK_VARIANT_RUSSIAN }, opening);
  g_assert_cmpint (get_variant (&app), ==, CK_VARIANT_RUSSIAN);
  g_assert_cmpint (ck_session_get_options (app.session).variant, ==, CK_VARIANT_ENGLISH);

  g_settings_set_string (app.settings, "level", "hard");
  ck_test_wait_until (ck_players_get_level (app_get_record (&app)->players) == CK_LEVEL_HARD);
  ck_test_assert_position (&app_get_record (&app)->root->position, "B:Wa1:Bh8");

  g_settings_set_string (app.settings, "variant", "casual");
  ck_test_wait_until (get_variant (&app) == CK_VARIANT_CASUAL);
  g_assert_true (ck_position_is_initial (&app_get_record (&app)->root->position));
  app_quit (&app);
}

static void
test_odds_on_the_large_board (void)
{
  CkPosition start = ck_odds_make_start (CK_VARIANT_INTERNATIONAL, (CkOdds){ CK_SIDE_LIGHT, 3 });
  CkPosition expected = ck_test_variant_position (CK_VARIANT_INTERNATIONAL, "W:W31-45,47,48:B1-20");

  g_assert_true (ck_position_equal (&start, &expected));
}

static void
test_suggestion (void)
{
  static const char *const cases[][2] = {
    { "C", "english" },           { "en_US.UTF-8", "english" },
    { "fr", "international" },    { "nl_BE@euro", "international" },
    { "de_DE", "international" }, { "pt_BR.UTF-8", "brazilian" },
    { "pt_PT", "spanish" },       { "es_MX", "spanish" },
    { "it", "italian" },          { "uk_UA", "russian" },
    { "ber_DZ", "english" },      { "", "english" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (ck_variant_to_nick (ck_options_suggest_variant (cases[i][0])), ==,
                     cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/rule-sets/played-and-kept", test_every_rule_set_is_played_and_kept, NULL);
  fixture_add_test ("/rule-sets/choice-applies-or-waits", test_choice_applies_at_once_or_waits,
                    NULL);
  fixture_add_test ("/rule-sets/position-brings-its-rules", test_position_brings_its_rules, NULL);
  g_test_add_func ("/rule-sets/odds-on-the-large-board", test_odds_on_the_large_board);
  g_test_add_func ("/rule-sets/suggestion", test_suggestion);

  return g_test_run ();
}
