/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/ck-scoreboard.h"

#include "model/library/ck-people.h"

/* One game in seven is won against an opponent so far above. */
#define OUT_OF_REACH 300

struct _CkScoreboard
{
  GObject parent_instance;

  CkPlay *play;
  CkLibrary *library;
  CkScores scores;
};

G_DEFINE_FINAL_TYPE (CkScoreboard, ck_scoreboard, G_TYPE_OBJECT)

enum
{
  PROP_SCORES = 1,
};

static void
count_result (CkScores *scores, CkResult result, gboolean are_exchanged)
{
  if (result == CK_RESULT_DRAW)
    scores->n_draws++;
  else if (ck_result_is_win (result))
    scores->wins[(result == CK_RESULT_DARK) != are_exchanged ? CK_SIDE_DARK : CK_SIDE_LIGHT]++;
}

static gboolean
is_between (const CkGameSummary *summary, const char *dark, const char *light)
{
  return g_strcmp0 (ck_game_summary_get_person (summary, CK_SIDE_DARK), dark) == 0 &&
         g_strcmp0 (ck_game_summary_get_person (summary, CK_SIDE_LIGHT), light) == 0;
}

static void
count_games_of_two (CkScores *scores, const CkDocument *document, GPtrArray *games)
{
  const char *dark = ck_document_get_person (document, CK_SIDE_DARK);
  const char *light = ck_document_get_person (document, CK_SIDE_LIGHT);
  guint round = document->rematch;

  count_result (scores, document->outcome.result, FALSE);

  for (guint i = games->len; i > 0; i--)
    {
      const CkGameSummary *summary = ck_game_item_get_summary (games->pdata[i - 1]);
      gboolean is_exchanged = is_between (summary, light, dark);

      if (summary->variant != ck_document_get_variant (document) ||
          (!is_exchanged && !is_between (summary, dark, light)) ||
          g_str_equal (ck_game_item_get_id (games->pdata[i - 1]), document->id))
        continue;

      if (g_str_equal (dark, light))
        {
          if (summary->time_sec > g_date_time_to_unix (document->started))
            continue;
          if (summary->rematch >= round)
            return;

          round = summary->rematch;
          is_exchanged = (document->rematch - round) % 2 == 1;
        }

      count_result (scores, summary->result, is_exchanged);
    }
}

static void
find_rating (CkScores *scores, const CkDocument *document, GPtrArray *games)
{
  const char *person = ck_document_get_person (document, ck_players_get_colour (document->players));
  CkRating rating = ck_rating_for_newcomer ();

  for (guint i = 0; i < games->len; i++)
    {
      CkRating before = rating;

      if (ck_people_rate_game (&rating, person, ck_document_get_variant (document),
                               ck_game_item_get_summary (games->pdata[i])) &&
          g_str_equal (ck_game_item_get_id (games->pdata[i]), document->id))
        {
          scores->is_rated = ck_document_has_result (document);
          scores->change = ck_rating_round (rating) - ck_rating_round (before);
          if (scores->is_rated)
            break;
        }
    }

  scores->rating = ck_rating_round (rating);
}

CkScores
ck_scores_find (const CkDocument *document, GPtrArray *games)
{
  CkScores scores = { 0 };

  if (games != NULL && ck_players_get_mode (document->players) == CK_MODE_TWO_PLAYERS)
    count_games_of_two (&scores, document, games);
  else if (games != NULL)
    find_rating (&scores, document, games);

  return scores;
}

static void
update (CkScoreboard *self)
{
  self->scores =
      ck_scores_find (ck_play_get_document (self->play), ck_library_get_games (self->library));
  g_object_notify (G_OBJECT (self), "scores");
}

static void
ck_scoreboard_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_SCORES);

  g_value_set_pointer (value, &CK_SCOREBOARD (object)->scores);
}

static void
ck_scoreboard_finalize (GObject *object)
{
  CkScoreboard *self = CK_SCOREBOARD (object);

  g_clear_object (&self->library);
  g_clear_object (&self->play);

  G_OBJECT_CLASS (ck_scoreboard_parent_class)->finalize (object);
}

static void
ck_scoreboard_class_init (CkScoreboardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_scoreboard_get_property;
  object_class->finalize = ck_scoreboard_finalize;

  g_object_class_install_property (
      object_class, PROP_SCORES,
      g_param_spec_pointer ("scores", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
ck_scoreboard_init (CkScoreboard *self)
{
}

CkScoreboard *
ck_scoreboard_new (CkPlay *play, CkLibrary *library)
{
  CkScoreboard *self = g_object_new (CK_TYPE_SCOREBOARD, NULL);

  self->play = g_object_ref (play);
  self->library = g_object_ref (library);

  g_signal_connect_object (library, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (play, "started", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (play, "notify::finished", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return self;
}

const CkScores *
ck_scoreboard_get_scores (CkScoreboard *self)
{
  return &self->scores;
}

gboolean
ck_scores_suggest_level (const CkScores *scores, const CkDocument *document, CkLevel *level)
{
  CkLevel played = ck_players_get_level (document->players);
  CkSide person = ck_players_get_colour (document->players);

  if (ck_players_get_mode (document->players) != CK_MODE_COMPUTER || played == CK_LEVEL_MATCHED ||
      !ck_position_is_initial (&document->root->position))
    return FALSE;

  if (document->outcome.result == ck_result_win_for (person))
    {
      *level = played + 1;
      return played < CK_LEVEL_MASTER;
    }

  *level = CK_LEVEL_MATCHED;

  return document->outcome.result == ck_result_win_for (ck_side_other (person)) &&
         ck_rating_of_level (played) - scores->rating > OUT_OF_REACH;
}
