/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ck-play-status.h"

#include <glib/gi18n.h>

#include "rules/ck-movegen.h"
#include "rules/ck-opening.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-properties.h"
#include "ui/common/ck-words.h"

#define DRAW_WARNING_MOVES 10
#define OPENING_PLIES 24

struct _CkPlayStatus
{
  GtkBox parent_instance;

  CkPlay *play;
  CkAdviser *adviser;
  char *news;
};

G_DEFINE_FINAL_TYPE (CkPlayStatus, ck_play_status, GTK_TYPE_BOX)

enum
{
  PROP_PLAY = 1,
  PROP_ADVISER,
  PROP_NEWS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const char *
describe_result (const CkDocument *document)
{
  CkResult result = document->outcome.result;

  if (result == CK_RESULT_DRAW)
    return C_ ("result", "Draw");
  if (ck_players_get_mode (document->players) == CK_MODE_TWO_PLAYERS)
    return result == CK_RESULT_DARK ? _ ("Dark Won") : _ ("Light Won");

  return result == ck_result_win_for (ck_players_get_colour (document->players))
             ? _ ("You Won!")
             : _ ("The Computer Won");
}

static const char *
describe_turn (const CkDocument *document)
{
  CkSide turn = ck_game_get_position (document->game)->turn;

  if (ck_players_get_mode (document->players) == CK_MODE_TWO_PLAYERS)
    return ck_words_for_turn (turn);

  return turn == ck_players_get_colour (document->players) ? _ ("Your Move") : _ ("Thinking…");
}

static char *
describe_hinted_move (CkMove move)
{
  g_autofree char *path = ck_move_to_string (move);

  if (ck_move_is_capture (move))
    /* Translators: %s is the squares of a jump, such as 15x22x31. */
    return g_strdup_printf (_ ("Capture by jumping %s."), path);

  return g_strdup_printf (_ ("Move from %d to %d."), move.from, move.to);
}

static char *
describe_hint (CkAdviceStage stage, const CkAdvice *advice)
{
  g_autofree char *text = NULL;

  if (advice == NULL)
    return NULL;
  if (stage == CK_ADVICE_STAGE_PIECE)
    return g_strdup_printf (_ ("Try the piece on %d. Ask again for the move."),
                            advice->line.moves[0].from);

  text = describe_hinted_move (advice->line.moves[0]);

  return g_strjoin (" ", text, advice->sentence, NULL);
}

static char *
describe_coming_draw (const CkGame *game)
{
  guint moves_left = (CK_DRAW_PLIES - ck_game_count_quiet_plies (game) + 1) / 2;

  if (ck_game_count_occurrences (game) == CK_DRAW_OCCURRENCES - 1)
    return g_strdup (_ ("This position has stood twice: a third time is a draw"));

  if (moves_left > DRAW_WARNING_MOVES)
    return NULL;

  return g_strdup_printf (ngettext ("Draw in %u move without a capture or a man’s move",
                                    "Draw in %u moves without a capture or a man’s move",
                                    moves_left),
                          moves_left);
}

static char *
describe_calm_turn (const CkDocument *document, CkAdviceStage stage)
{
  const CkPosition *position = &document->last->position;
  const char *opening = ck_opening_get_name (document->game);
  gboolean is_persons_turn = ck_document_is_person (document, position->turn);

  if (stage == CK_ADVICE_STAGE_SEARCHING)
    return g_strdup (_ ("Looking for a hint…"));
  if (is_persons_turn && ck_must_capture (position))
    return g_strdup (_ ("A capture is compulsory"));
  if (is_persons_turn && !ck_document_has_begun (document) && opening == NULL)
    return g_strdup (_ ("Pick a piece with a ring"));
  if (opening != NULL && document->last->ply <= OPENING_PLIES)
    /* Translators: %s is the name of an opening, such as "Old Faithful" */
    return g_strdup_printf (_ ("Opening: %s"), opening);

  return g_strdup_printf (_ ("Move %u"),
                          ck_game_get_move_number (document->game, document->last->ply));
}

/* What the player should hear as well as see in a turn, beyond what the board announces. */
static char *
describe_turn_news (const CkDocument *document,
                    gboolean is_locked,
                    CkAdviceStage stage,
                    const CkAdvice *advice)
{
  char *hint;

  if (is_locked)
    return g_strdup (ck_refusal_describe (CK_REFUSAL_MUST_JUMP_ON));

  hint = describe_hint (stage, advice);

  return hint != NULL ? hint : describe_coming_draw (document->game);
}

/* Of anything but an ordinary turn. Both are NULL for that. */
typedef struct
{
  const char *title;
  const char *detail;
} Event;

static Event
find_event (const CkDocument *document,
            gboolean is_looking_back,
            CkAdviceStage stage,
            const CkAdvice *advice)
{
  if (document->outcome.result != CK_RESULT_NONE)
    return (Event){ describe_result (document), ck_words_for_reason (document->outcome) };
  if (stage == CK_ADVICE_STAGE_WARNING)
    return (Event){ _ ("Careful!"), advice != NULL ? advice->sentence : NULL };
  if (is_looking_back)
    return (Event){ _ ("Looking Back"), _ ("Pick any square to return to the game") };

  return (Event){ NULL };
}

static char *
describe_title (CkPlayStatus *self,
                const CkDocument *document,
                gboolean is_looking_back,
                CkAdviceStage stage)
{
  Event event = find_event (document, is_looking_back, stage, NULL);

  return g_strdup (event.title != NULL ? event.title : describe_turn (document));
}

static char *
describe_detail (CkPlayStatus *self,
                 const CkDocument *document,
                 gboolean is_looking_back,
                 gboolean is_locked,
                 CkRefusal refusal,
                 CkAdviceStage stage,
                 const CkAdvice *advice)
{
  Event event = find_event (document, is_looking_back, stage, advice);
  char *news;

  if (event.title != NULL)
    return g_strdup (event.detail != NULL ? event.detail : "");
  if (ck_refusal_describe (refusal) != NULL)
    return g_strdup (ck_refusal_describe (refusal));

  news = describe_turn_news (document, is_locked, stage, advice);

  return news != NULL ? news : describe_calm_turn (document, stage);
}

static char *
find_news (CkPlayStatus *self,
           const CkDocument *document,
           gboolean is_looking_back,
           gboolean is_locked,
           CkAdviceStage stage,
           const CkAdvice *advice)
{
  Event event = find_event (document, is_looking_back, stage, advice);

  if (event.title == NULL)
    return describe_turn_news (document, is_locked, stage, advice);

  return g_strjoin (g_str_has_suffix (event.title, "!") ? " " : ". ", event.title, event.detail,
                    NULL);
}

static gboolean
is_warning (CkPlayStatus *self, CkAdviceStage stage)
{
  return stage == CK_ADVICE_STAGE_WARNING;
}

static void
set_news (CkPlayStatus *self, const char *news)
{
  if (g_strcmp0 (news, self->news) == 0)
    return;

  g_free (self->news);
  self->news = g_strdup (news);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NEWS]);

  if (news != NULL)
    ck_announce (GTK_WIDGET (self), news);
}

static void
ck_play_status_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkPlayStatus *self = CK_PLAY_STATUS (object);

  switch (id)
    {
    case PROP_PLAY:
      g_value_set_object (value, self->play);
      break;
    case PROP_ADVISER:
      g_value_set_object (value, self->adviser);
      break;
    case PROP_NEWS:
      g_value_set_string (value, self->news);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_play_status_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkPlayStatus *self = CK_PLAY_STATUS (object);

  switch (id)
    {
    case PROP_PLAY:
      if (g_set_object (&self->play, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
      break;
    case PROP_ADVISER:
      if (g_set_object (&self->adviser, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
      break;
    case PROP_NEWS:
      set_news (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_play_status_finalize (GObject *object)
{
  CkPlayStatus *self = CK_PLAY_STATUS (object);

  g_clear_object (&self->adviser);
  g_clear_object (&self->play);
  g_clear_pointer (&self->news, g_free);

  G_OBJECT_CLASS (ck_play_status_parent_class)->finalize (object);
}

static void
ck_play_status_class_init (CkPlayStatusClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ck_play_status_get_property;
  object_class->set_property = ck_play_status_set_property;
  object_class->finalize = ck_play_status_finalize;

  properties[PROP_PLAY] = g_param_spec_object ("play", NULL, NULL, CK_TYPE_PLAY, CK_PARAM_STATE);
  properties[PROP_ADVISER] =
      g_param_spec_object ("adviser", NULL, NULL, CK_TYPE_ADVISER, CK_PARAM_STATE);
  properties[PROP_NEWS] = g_param_spec_string ("news", NULL, NULL, NULL, CK_PARAM_STATE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (CK_TYPE_TABLE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/play/ck-play-status.ui");
  gtk_widget_class_bind_template_callback (widget_class, describe_title);
  gtk_widget_class_bind_template_callback (widget_class, describe_detail);
  gtk_widget_class_bind_template_callback (widget_class, find_news);
  gtk_widget_class_bind_template_callback (widget_class, is_warning);
}

static void
ck_play_status_init (CkPlayStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
