/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/library-fixture.h"
#include "model/play/ck-session.h"
#include "play-fixture.h"

G_BEGIN_DECLS

/* The models of a running app, on a folder that outlasts it. */
typedef struct
{
  Fixture *disk;
  GSettings *settings;
  CkThinker *thinker;
  CkSession *session;
  CkPlay *play;
  int n_deferred;
  gboolean are_deferred;
} App;

/* Returns when the past games are read. */
void app_launch (App *app);
/* Forgets the settings. */
void app_quit (App *app);

const CkDocument *app_get_record (App *app);
guint app_count_past_games (App *app);
void app_start_from (App *app, const char *fen, const char *moves);

G_END_DECLS
