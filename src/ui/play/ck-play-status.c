/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ck-play-status.h"

#include <glib/gi18n.h>

#include "rules/ck-movegen.h"
#include "rules/ck-opening.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-words.h"

#define DRAW_WARNING_MOVES 10
#define OPENING_PLIES 24

struct _CkPlayStatus
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *ending_buttons;
  GtkWidget *warning_buttons;

  char *announced;
};

G_DEFINE_FINAL_TYPE (CkPlayStatus, ck_play_status, GTK_TYPE_BOX)

static const char *
describe_result (const CkDocument *record)
{
  CkResult result = record->outcome.result;

  if (result == CK_RESULT_DRAW)
    return C_ ("result", "Draw");
  if (ck_players_get_mode (record->players) == CK_MODE_TWO_PLAYERS)
    return result == CK_RESULT_DARK ? _ ("Dark Won") : _ ("Light Won");

  return result == ck_result_win_for (ck_players_get_colour (record->players))
             ? _ ("You Won!")
             : _ ("The Computer Won");
}

static const char *
describe_turn (const CkDocument *record)
{
  CkSide turn = ck_game_get_position (record->game)->turn;

  if (ck_players_get_mode (record->players) == CK_MODE_TWO_PLAYERS)
    return ck_words_for_turn (turn);

  return turn == ck_players_get_colour (record->players) ? _ ("Your Move") : _ ("Thinking…");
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
describe_hint (CkAdviser *adviser)
{
  const char *reason = ck_adviser_get_reason (adviser);
  CkMove move = ck_adviser_get_move (adviser);
  g_autofree char *text = NULL;

  switch (ck_adviser_get_stage (adviser))
    {
    case CK_ADVICE_STAGE_PIECE:
      return g_strdup_printf (_ ("Try the piece on %d. Ask again for the move."), move.from);
    case CK_ADVICE_STAGE_MOVE:
      text = describe_hinted_move (move);
      return g_strjoin (" ", text, reason, NULL);
    default:
      return NULL;
    }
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

/* What the player should hear as well as see, beyond what the board announces. */
static char *
find_news (CkPlay *play, CkAdviser *adviser)
{
  char *hint = describe_hint (adviser);

  if (ck_table_is_locked (ck_play_get_table (play)))
    {
      g_free (hint);
      return g_strdup (ck_refusal_describe (CK_REFUSAL_MUST_JUMP_ON));
    }

  return hint != NULL ? hint : describe_coming_draw (ck_play_get_document (play)->game);
}

static const char *
describe_calm_turn (CkPlay *play, CkAdviser *adviser)
{
  const CkDocument *record = ck_play_get_document (play);
  const CkPosition *position = ck_game_get_position (record->game);
  const char *opening = ck_opening_get_name (record->game);

  if (ck_adviser_get_stage (adviser) == CK_ADVICE_STAGE_SEARCHING)
    return _ ("Looking for a hint…");

  if (ck_document_is_person (record, position->turn))
    {
      if (ck_must_capture (position))
        return _ ("A capture is compulsory");
      if (!ck_document_has_begun (record) && opening == NULL)
        return _ ("Pick a piece with a ring");
    }

  return NULL;
}

static void
show (CkPlayStatus *self, const char *title, const char *detail, const char *news)
{
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail != NULL ? detail : "");

  if (g_strcmp0 (news, self->announced) == 0)
    return;

  g_free (self->announced);
  self->announced = g_strdup (news);

  if (news != NULL)
    ck_announce (GTK_WIDGET (self), news);
}

static void
show_event (CkPlayStatus *self, const char *title, const char *detail)
{
  g_autofree char *news =
      g_strjoin (g_str_has_suffix (title, "!") ? " " : ". ", title, detail, NULL);

  show (self, title, detail, news);
}

static void
show_turn (CkPlayStatus *self, CkPlay *play, CkAdviser *adviser)
{
  const CkDocument *record = ck_play_get_document (play);
  guint length = ck_game_get_length (record->game);
  const char *opening = ck_opening_get_name (record->game);
  const char *detail = ck_refusal_describe (ck_table_get_refusal (ck_play_get_table (play)));
  g_autofree char *news = find_news (play, adviser);
  g_autofree char *filler = NULL;

  if (detail == NULL)
    detail = news != NULL ? news : describe_calm_turn (play, adviser);

  if (detail == NULL && opening != NULL && length <= OPENING_PLIES)
    /* Translators: %s is the name of an opening, such as "Old Faithful" */
    filler = g_strdup_printf (_ ("Opening: %s"), opening);
  else if (detail == NULL)
    filler = g_strdup_printf (_ ("Move %u"), ck_game_get_move_number (record->game, length));

  show (self, describe_turn (record), detail != NULL ? detail : filler, news);
}

static void
ck_play_status_finalize (GObject *object)
{
  g_free (CK_PLAY_STATUS (object)->announced);

  G_OBJECT_CLASS (ck_play_status_parent_class)->finalize (object);
}

static void
ck_play_status_class_init (CkPlayStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ck_play_status_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/play/ck-play-status.ui");
  gtk_widget_class_bind_template_child (widget_class, CkPlayStatus, title);
  gtk_widget_class_bind_template_child (widget_class, CkPlayStatus, detail);
  gtk_widget_class_bind_template_child (widget_class, CkPlayStatus, ending_buttons);
  gtk_widget_class_bind_template_child (widget_class, CkPlayStatus, warning_buttons);
}

static void
ck_play_status_init (CkPlayStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ck_play_status_update (CkPlayStatus *self, CkPlay *play, CkAdviser *adviser)
{
  const CkDocument *record = ck_play_get_document (play);
  gboolean is_warning = ck_adviser_get_stage (adviser) == CK_ADVICE_STAGE_WARNING;

  gtk_widget_set_visible (self->ending_buttons, ck_play_is_finished (play));
  gtk_widget_set_visible (self->warning_buttons, is_warning);

  if (ck_play_is_finished (play))
    show_event (self, describe_result (record), ck_words_for_reason (record->outcome));
  else if (is_warning)
    show_event (self, _ ("Careful!"), ck_adviser_get_reason (adviser));
  else if (ck_play_is_looking_back (play))
    show_event (self, _ ("Looking Back"), _ ("Pick any square to return to the game"));
  else
    show_turn (self, play, adviser);
}
