/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/ck-session.h"

struct _CkSession
{
  GObject parent_instance;

  GSettings *settings;
  CkLibrary *library;
  CkPlay *play;
  GRand *rand;
  CkDocument *abandoned;

  CkOptions options;
  gboolean is_storing;
  gboolean is_loaded;
  gboolean is_stopped;
};

G_DEFINE_FINAL_TYPE (CkSession, ck_session, G_TYPE_OBJECT)

static guint options_changed_signal;

static const char *const mode_nicks[] = { "computer", "two-players", NULL };
static const char *const colour_nicks[] = { "dark", "light", "random", NULL };

static guint
read_choice (GSettings *settings, const char *key, const char *const *nicks)
{
  g_autofree char *nick = g_settings_get_string (settings, key);

  for (guint i = 0; nicks[i] != NULL; i++)
    if (g_str_equal (nick, nicks[i]))
      return i;

  return 0;
}

static CkOptions
read_options (GSettings *settings)
{
  g_autofree char *level = g_settings_get_string (settings, "level");
  CkOptions options = {
    .mode = read_choice (settings, "mode", mode_nicks),
    .colour = read_choice (settings, "colour", colour_nicks),
  };

  ck_level_from_nick (level, &options.level);

  return options;
}

static void
store_options (CkSession *self, CkOptions options)
{
  self->is_storing = TRUE;

  if (options.mode != self->options.mode)
    g_settings_set_string (self->settings, "mode", mode_nicks[options.mode]);
  if (options.level != self->options.level)
    g_settings_set_string (self->settings, "level", ck_level_to_nick (options.level));
  if (options.colour != self->options.colour)
    g_settings_set_string (self->settings, "colour", colour_nicks[options.colour]);

  self->is_storing = FALSE;
}

static CkDocument *
make_game (CkSession *self, CkOptions options, const CkGame *opening)
{
  CkDocument *document = ck_document_new_played (opening);
  CkSide colour = options.colour == CK_COLOUR_RANDOM ? g_rand_int_range (self->rand, 0, CK_N_SIDES)
                                                     : options.colour == CK_COLOUR_LIGHT;

  ck_players_set (document->players, options.mode, options.level, colour);
  document->preset = document->last->ply;

  return document;
}

static gboolean
is_played_with (const CkDocument *document, CkOptions options)
{
  if (ck_players_get_mode (document->players) != options.mode ||
      options.mode == CK_MODE_TWO_PLAYERS)
    return ck_players_get_mode (document->players) == options.mode;

  return ck_players_get_level (document->players) == options.level &&
         options.colour != CK_COLOUR_RANDOM &&
         (ck_players_get_colour (document->players) == CK_SIDE_LIGHT) ==
             (options.colour == CK_COLOUR_LIGHT);
}

/* A game from an opening may have a colour of its own, which only a change of colour replaces. */
static void
restart_with (CkSession *self, CkOptions options, gboolean is_colour_new)
{
  const CkDocument *document = ck_play_get_document (self->play);
  g_autoptr (CkGame) opening = ck_game_copy_to_ply (document->game, document->preset);

  if (!is_colour_new && ck_players_get_mode (document->players) == CK_MODE_COMPUTER)
    options.colour = ck_players_get_colour (document->players) == CK_SIDE_LIGHT ? CK_COLOUR_LIGHT
                                                                                : CK_COLOUR_DARK;

  ck_play_start (self->play, make_game (self, options, opening));
}

static void
apply_options (CkSession *self, CkOptions options)
{
  const CkDocument *document = ck_play_get_document (self->play);
  gboolean is_colour_new = options.colour != self->options.colour;
  gboolean is_under_way = ck_document_has_begun (document) || ck_play_is_finished (self->play) ||
                          ck_play_can_redo (self->play);
  gboolean differs = self->is_loaded && !is_played_with (document, options);

  if (memcmp (&options, &self->options, sizeof options) == 0)
    return;

  self->options = options;

  if (differs && !is_under_way)
    restart_with (self, options, is_colour_new);

  g_signal_emit (self, options_changed_signal, 0, differs && is_under_way);
}

static void
on_settings_changed (CkSession *self)
{
  if (!self->is_storing)
    apply_options (self, read_options (self->settings));
}

static void
on_edited (CkSession *self)
{
  ck_library_save_current (self->library, ck_play_get_document (self->play));
}

static void
on_concluded (CkSession *self, const CkDocument *document)
{
  g_clear_pointer (&self->abandoned, ck_document_unref);
  if (document->outcome.result == CK_RESULT_ABANDONED)
    self->abandoned = ck_document_copy (document);

  ck_library_add (self->library, document);
}

static void
on_loaded (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (CkSession) self = user_data;
  g_autoptr (CkDocument) document = ck_library_load_finish (CK_LIBRARY (library), result);

  if (self->is_stopped)
    return;

  self->is_loaded = TRUE;
  ck_play_resume (self->play, document != NULL ? g_steal_pointer (&document)
                                               : make_game (self, self->options, NULL));
}

static void
ck_session_finalize (GObject *object)
{
  CkSession *self = CK_SESSION (object);

  g_clear_object (&self->play);
  g_clear_object (&self->library);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->abandoned, ck_document_unref);
  g_clear_pointer (&self->rand, g_rand_free);

  G_OBJECT_CLASS (ck_session_parent_class)->finalize (object);
}

static void
ck_session_class_init (CkSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_session_finalize;

  options_changed_signal = g_signal_new ("options-changed", CK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
ck_session_init (CkSession *self)
{
}

CkSession *
ck_session_new (GSettings *settings, CkLibrary *library, CkThinker *thinker, guint32 seed)
{
  CkSession *self = g_object_new (CK_TYPE_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->library = g_object_ref (library);
  self->play = ck_play_new (thinker);
  self->rand = g_rand_new_with_seed (seed);

  g_signal_connect_object (settings, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->play, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->play, "concluded", G_CALLBACK (on_concluded), self,
                           G_CONNECT_SWAPPED);

  self->options = read_options (settings);
  ck_library_load_async (library, on_loaded, g_object_ref (self));

  return self;
}

void
ck_session_stop (CkSession *self)
{
  self->is_stopped = TRUE;
  ck_play_stop (self->play);
}

CkPlay *
ck_session_get_play (CkSession *self)
{
  return self->play;
}

gboolean
ck_session_is_loaded (CkSession *self)
{
  return self->is_loaded;
}

CkOptions
ck_session_get_options (CkSession *self)
{
  return self->options;
}

void
ck_session_start_game (CkSession *self, CkOptions options, const CkGame *opening)
{
  CkOptions kept = options;

  g_return_if_fail (CK_IS_SESSION (self));

  if (opening != NULL)
    kept.colour = self->options.colour;

  store_options (self, kept);
  self->options = kept;

  /* Until the saved game is read, a new one would be written over it. */
  if (self->is_loaded)
    ck_play_start (self->play, make_game (self, options, opening));
}

void
ck_session_resume_abandoned (CkSession *self)
{
  CkDocument *document = g_steal_pointer (&self->abandoned);

  if (document == NULL)
    return;

  ck_document_set_outcome (document, (CkOutcome){ CK_RESULT_NONE, CK_REASON_NONE });
  ck_play_start (self->play, document);
}
