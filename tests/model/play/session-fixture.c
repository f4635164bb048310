/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session-fixture.h"

static void
on_options_changed (App *app, gboolean are_deferred)
{
  app->n_deferred += are_deferred;
  app->are_deferred = are_deferred;
}

void
app_launch (App *app)
{
  app->settings = g_settings_new (APP_ID);
  app->thinker = ck_thinker_new (1);
  app->disk->library = ck_library_new (app->disk->folder);
  app->session = ck_session_new (app->settings, app->disk->library, app->thinker, 1);
  app->play = ck_session_get_play (app->session);

  ck_play_set_beat_msec (app->play, 0);
  g_signal_connect_swapped (app->session, "options-changed", G_CALLBACK (on_options_changed), app);
  ck_test_wait_until (ck_session_is_loaded (app->session) &&
                      ck_library_get_games (app->disk->library) != NULL);
}

void
app_quit (App *app)
{
  ck_session_stop (app->session);
  g_assert_finalize_object (app->session);
  play_wait_for_jobs (app->thinker, 1);
  g_object_unref (app->thinker);
  ck_library_flush (app->disk->library);
  g_clear_object (&app->disk->library);

  ck_options_store (&(CkOptions){ .level = CK_LEVEL_NORMAL }, app->settings);
  g_object_unref (app->settings);
}

const CkDocument *
app_get_record (App *app)
{
  return ck_play_get_document (app->play);
}

guint
app_count_past_games (App *app)
{
  return ck_library_get_games (app->disk->library)->len;
}

void
app_start_from (App *app, const char *fen, const char *moves)
{
  g_autoptr (CkGame) opening = ck_test_game (fen, moves);

  ck_session_start_game (app->session, ck_session_get_options (app->session), opening);
}
