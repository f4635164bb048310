/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ck-play-page-private.h"

#include <glib/gi18n.h>

#include "ui/board/ck-board-layout.h"
#include "ui/board/ck-board-settings.h"
#include "ui/board/ck-step-buttons.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-focus.h"
#include "ui/common/ck-properties.h"
#include "ui/common/ck-squeezer.h"
#include "ui/common/ck-style.h"
#include "ui/common/ck-toast.h"
#include "ui/common/ck-words.h"
#include "ui/compat/ck-compat.h"
#include "ui/play/ck-play-status.h"
#include "ui/play/ck-play-words.h"
#include "ui/play/ck-player-strip.h"
#include "ui/play/ck-welcome.h"

/* Long enough to see one's move land. */
#define TURN_DELAY_MSEC 700

G_DEFINE_FINAL_TYPE (CkPlayPage, ck_play_page, ADW_TYPE_BIN)

enum
{
  PROP_SETTINGS = 1,
  PROP_SESSION,
  PROP_THINKER,
  PROP_PLAY,
  PROP_ADVISER,
  PROP_OFFER,
  PROP_SCOREBOARD,
  PROP_ON_SHOW,
};

static CkSide
get_bottom_side (CkPlayPage *self, gboolean is_flipped)
{
  return is_flipped ? CK_SIDE_DARK : CK_SIDE_LIGHT;
}

static CkSide
get_top_side (CkPlayPage *self, gboolean is_flipped)
{
  return ck_side_other (get_bottom_side (self, is_flipped));
}

static gboolean
has_clock (CkPlayPage *self, const CkDocument *document)
{
  return ck_document_is_on_the_clock (document);
}

static char *
choose_pause_icon (CkPlayPage *self, gboolean is_paused)
{
  return g_strdup (is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic");
}

static char *
name_pause_button (CkPlayPage *self, gboolean is_paused)
{
  return g_strdup (is_paused ? _ ("Start the Clock") : _ ("Pause the Clock"));
}

static void
show_welcome (CkPlayPage *self)
{
  gboolean is_first_start = ck_session_is_first_start (self->session);

  if (is_first_start && self->welcome == NULL)
    {
      g_autoptr (GtkWidget) welcome = ck_welcome_new (self->session);

      self->welcome = welcome;
      gtk_box_append (self->panel, self->welcome);
    }

  if (self->welcome != NULL)
    gtk_widget_set_visible (self->welcome, is_first_start);

  gtk_widget_set_vexpand (self->status, !is_first_start);
  gtk_widget_set_visible (GTK_WIDGET (self->move_list), !is_first_start);
}

/* Where room is short it gives way, so that a long message does not shrink the board. */
static void
add_rules_button (CkPlayPage *self)
{
  GtkWidget *content =
      g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "ck-learn-symbolic", NULL);

  self->rules_button =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_CENTER, "focus-on-click",
                    FALSE, "tooltip-text", _ ("Learn How These Rules Differ"), NULL);
  gtk_widget_add_css_class (self->rules_button, "flat");
  gtk_widget_add_css_class (self->rules_button, "rules");
  gtk_box_insert_child_after (self->panel,
                              g_object_new (CK_TYPE_SQUEEZER, "roomy", self->rules_button, NULL),
                              self->status);
}

/* English goes without saying. Other rules are named, on a button that opens their lesson. */
static void
show_rules (CkPlayPage *self)
{
  const CkDocument *document = ck_play_get_document (self->play);
  CkVariant variant = ck_document_get_variant (document);
  g_autofree char *name = ck_names_dup_other_rules (variant);

  if (name != NULL && self->rules_button == NULL)
    add_rules_button (self);
  if (self->rules_button != NULL)
    gtk_widget_set_visible (gtk_widget_get_parent (self->rules_button),
                            name != NULL && !ck_document_has_result (document));
  if (name == NULL)
    return;

  g_object_set (gtk_button_get_child (GTK_BUTTON (self->rules_button)), "label", name, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->rules_button), "s",
                                    ck_variant_to_nick (variant));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->rules_button), "win.learn-rules");
}

static void
show_ending (CkPlayPage *self)
{
  gboolean is_over = ck_document_has_result (ck_play_get_document (self->play));

  if (is_over && self->ending == NULL)
    {
      self->ending = CK_ENDING (ck_ending_new ());
      gtk_box_append (self->panel, GTK_WIDGET (self->ending));
    }

  if (is_over)
    ck_ending_show (self->ending, ck_play_get_document (self->play),
                    ck_scoreboard_get_scores (self->scoreboard));
  else
    ck_confetti_clear (self->confetti);

  if (self->ending != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->ending), is_over);

  gtk_widget_set_visible (self->status, !is_over);
  show_rules (self);
}

static void
mark_the_end (CkPlayPage *self, const CkDocument *document)
{
  CkSound sound = document->outcome.result == CK_RESULT_DRAW ? CK_SOUND_END : CK_SOUND_LOSS;

  show_ending (self);
  ck_ending_announce (self->ending);

  if (ck_ending_is_happy (document))
    {
      sound = CK_SOUND_WIN;
      ck_confetti_throw (self->confetti);
    }

  ck_board_settings_play_sound (ck_board_settings_get_default (), sound);
}

static void
on_short_of_time (CkPlayPage *self, CkSide side, CkClock *clock)
{
  g_autofree char *text = ck_play_words_time_left (ck_play_get_document (self->play), clock, side);

  ck_announce (GTK_WIDGET (self), text);
  ck_board_settings_play_sound (ck_board_settings_get_default (), CK_SOUND_SHORT_OF_TIME);
}

/* Advice names squares. */
static void
number_for_advice (CkPlayPage *self)
{
  CkAdviceStage stage = ck_adviser_get_stage (self->adviser);

  ck_widget_set_class (GTK_WIDGET (self->board), "numbered",
                       stage == CK_ADVICE_STAGE_PIECE || stage == CK_ADVICE_STAGE_MOVE ||
                           stage == CK_ADVICE_STAGE_WARNING);
  gtk_widget_queue_draw (GTK_WIDGET (self->board));
}

static void
turn_board (gpointer user_data)
{
  CkPlayPage *self = user_data;

  self->turn_id = 0;
  ck_board_set_bottom_side (self->board,
                            ck_game_get_position (ck_play_get_document (self->play)->game)->turn);
}

static void
follow_turn (CkPlayPage *self)
{
  CkAdviceStage stage = ck_adviser_get_stage (self->adviser);

  g_clear_handle_id (&self->turn_id, g_source_remove);

  if (ck_players_get_mode (ck_play_get_document (self->play)->players) == CK_MODE_TWO_PLAYERS &&
      stage != CK_ADVICE_STAGE_CHECKING && stage != CK_ADVICE_STAGE_WARNING &&
      !ck_play_is_finished (self->play) && g_settings_get_boolean (self->settings, "turn-board"))
    self->turn_id = g_timeout_add_once (TURN_DELAY_MSEC, turn_board, self);
}

static void
announce_new_game (CkPlayPage *self, const CkDocument *document)
{
  const char *text = _ ("New game for two players.");
  g_autofree char *rules = ck_names_dup_other_rules (ck_document_get_variant (document));

  if (ck_players_get_mode (document->players) == CK_MODE_COMPUTER)
    text = ck_players_get_colour (document->players) == CK_SIDE_DARK
               ? _ ("New game. You play Dark.")
               : _ ("New game. You play Light.");

  ck_announce (GTK_WIDGET (self), text);
  if (rules != NULL)
    ck_announce (GTK_WIDGET (self), rules);
}

static void
announce_last_move (CkPlayPage *self)
{
  const CkGame *game = ck_play_get_document (self->play)->game;
  guint ply = ck_game_get_length (game) - 1;
  CkMove move = ck_game_get_move (game, ply);
  CkPosition before = ck_game_get_position_at (game, ply);
  g_autofree char *text =
      ck_words_describe_move (ck_game_get_position (game), move, ck_move_crowns (&before, move));

  ck_announce (GTK_WIDGET (self), text);
}

static void
on_started (CkPlayPage *self)
{
  const CkDocument *document = ck_play_get_document (self->play);
  CkSide first = ck_position_get_rules (&document->root->position)->first;
  CkSide bottom = ck_players_get_colour (document->players);

  /* Two people exchange colours, not seats. */
  if (ck_players_get_mode (document->players) == CK_MODE_TWO_PLAYERS)
    bottom = document->rematch % 2 == 0 ? first : ck_side_other (first);

  ck_board_set_bottom_side (self->board, bottom);
  follow_turn (self);

  if (!ck_document_has_begun (document))
    {
      ck_board_reset_cursor (self->board);
      announce_new_game (self, document);
    }

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !ck_compat_has_dialog (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

/* The offer holds only until the next game has begun. */
static void
dismiss_abandoned_toast (CkPlayPage *self)
{
  if (self->abandoned_toast != NULL)
    adw_toast_dismiss (self->abandoned_toast);

  g_clear_weak_pointer (&self->abandoned_toast);
}

static void
on_moved (CkPlayPage *self)
{
  if (ck_document_has_begun (ck_play_get_document (self->play)))
    dismiss_abandoned_toast (self);

  /* The board announces only the moves that it shows. */
  if (ck_play_is_looking_back (self->play))
    announce_last_move (self);
}

static void
on_concluded (CkPlayPage *self, const CkDocument *document)
{
  dismiss_abandoned_toast (self);

  if (document->outcome.result != CK_RESULT_ABANDONED)
    {
      mark_the_end (self, document);
      return;
    }

  g_set_weak_pointer (
      &self->abandoned_toast,
      ck_toast_offer (GTK_WIDGET (self), _ ("Game left unfinished"), _ ("_Resume")));
  adw_toast_set_action_target (self->abandoned_toast, "s", document->id);
  adw_toast_set_action_name (self->abandoned_toast, "win.resume-game");
}

static gboolean
on_square_activated (CkPlayPage *self, int square)
{
  if (!ck_play_is_looking_back (self->play) && !ck_play_is_paused (self->play))
    return FALSE;

  ck_play_return (self->play);
  ck_play_set_paused (self->play, FALSE);

  return TRUE;
}

static void
observe (CkPlayPage *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

static gboolean
ck_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CK_PLAY_PAGE (widget)->board));
}

static void
ck_play_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ck_play_page_parent_class)->map (widget);
  g_object_notify (G_OBJECT (widget), "on-show");
}

static void
ck_play_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ck_play_page_parent_class)->unmap (widget);
  g_object_notify (G_OBJECT (widget), "on-show");
}

static void
ck_play_page_dispose (GObject *object)
{
  CkPlayPage *self = CK_PLAY_PAGE (object);

  G_OBJECT_CLASS (ck_play_page_parent_class)->dispose (object);

  g_clear_handle_id (&self->turn_id, g_source_remove);
  g_clear_weak_pointer (&self->abandoned_toast);
  g_clear_object (&self->actions);
  g_clear_object (&self->scoreboard);
  g_clear_object (&self->offer);
  g_clear_object (&self->adviser);
  g_clear_object (&self->play);
}

static void
ck_play_page_constructed (GObject *object)
{
  CkPlayPage *self = CK_PLAY_PAGE (object);

  G_OBJECT_CLASS (ck_play_page_parent_class)->constructed (object);

  self->play = g_object_ref (ck_session_get_play (self->session));
  self->adviser = ck_adviser_new (self->play, self->thinker);
  self->offer = ck_offer_new (self->play, self->thinker);
  self->scoreboard = ck_scoreboard_new (self->play, ck_session_get_library (self->session));
  g_settings_bind (self->settings, "warn-of-losses", self->adviser, "warns", G_SETTINGS_BIND_GET);

  ck_board_set_table (self->board, ck_play_get_table (self->play));
  ck_play_page_add_actions (self);

  observe (self, self->play, "started", G_CALLBACK (on_started));
  observe (self, self->play, "edited", G_CALLBACK (follow_turn));
  observe (self, self->settings, "changed::turn-board", G_CALLBACK (follow_turn));
  observe (self, self->play, "moved", G_CALLBACK (on_moved));
  observe (self, self->play, "concluded", G_CALLBACK (on_concluded));
  observe (self, self->adviser, "notify::stage", G_CALLBACK (number_for_advice));
  observe (self, self->adviser, "notify::stage", G_CALLBACK (follow_turn));
  observe (self, self->session, "notify::first-start", G_CALLBACK (show_welcome));
  observe (self, self->scoreboard, "notify::scores", G_CALLBACK (show_ending));
  observe (self, ck_play_get_clock (self->play), "short", G_CALLBACK (on_short_of_time));

  on_started (self);
  show_welcome (self);
  show_ending (self);
  g_object_notify (object, "play");
  g_object_notify (object, "adviser");
  g_object_notify (object, "offer");
  g_object_notify (object, "scoreboard");
}

static void
ck_play_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkPlayPage *self = CK_PLAY_PAGE (object);

  switch (id)
    {
    case PROP_PLAY:
      g_value_set_object (value, self->play);
      break;
    case PROP_ADVISER:
      g_value_set_object (value, self->adviser);
      break;
    case PROP_OFFER:
      g_value_set_object (value, self->offer);
      break;
    case PROP_SCOREBOARD:
      g_value_set_object (value, self->scoreboard);
      break;
    case PROP_ON_SHOW:
      g_value_set_boolean (value, gtk_widget_get_mapped (GTK_WIDGET (self)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_play_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkPlayPage *self = CK_PLAY_PAGE (object);

  switch (id)
    {
    case PROP_SETTINGS:
      self->settings = g_value_dup_object (value);
      break;
    case PROP_SESSION:
      self->session = g_value_dup_object (value);
      break;
    case PROP_THINKER:
      self->thinker = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_play_page_finalize (GObject *object)
{
  CkPlayPage *self = CK_PLAY_PAGE (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->session);
  g_clear_object (&self->thinker);

  G_OBJECT_CLASS (ck_play_page_parent_class)->finalize (object);
}

static void
ck_play_page_class_init (CkPlayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ck_play_page_constructed;
  object_class->get_property = ck_play_page_get_property;
  object_class->set_property = ck_play_page_set_property;
  object_class->finalize = ck_play_page_finalize;
  object_class->dispose = ck_play_page_dispose;
  widget_class->map = ck_play_page_map;
  widget_class->unmap = ck_play_page_unmap;
  widget_class->focus = ck_focus_through_child;
  widget_class->grab_focus = ck_play_page_grab_focus;

  ck_class_install_model (klass, PROP_SETTINGS, "settings", G_TYPE_SETTINGS);
  ck_class_install_model (klass, PROP_SESSION, "session", CK_TYPE_SESSION);
  ck_class_install_model (klass, PROP_THINKER, "thinker", CK_TYPE_THINKER);
  g_object_class_install_property (
      object_class, PROP_PLAY,
      g_param_spec_object ("play", NULL, NULL, CK_TYPE_PLAY, CK_PARAM_READ_ONLY));
  g_object_class_install_property (
      object_class, PROP_ADVISER,
      g_param_spec_object ("adviser", NULL, NULL, CK_TYPE_ADVISER, CK_PARAM_READ_ONLY));
  g_object_class_install_property (
      object_class, PROP_OFFER,
      g_param_spec_object ("offer", NULL, NULL, CK_TYPE_OFFER, CK_PARAM_READ_ONLY));
  g_object_class_install_property (
      object_class, PROP_SCOREBOARD,
      g_param_spec_object ("scoreboard", NULL, NULL, CK_TYPE_SCOREBOARD, CK_PARAM_READ_ONLY));
  g_object_class_install_property (
      object_class, PROP_ON_SHOW,
      g_param_spec_boolean ("on-show", NULL, NULL, FALSE, CK_PARAM_READ_ONLY));

  g_type_ensure (CK_TYPE_BOARD);
  g_type_ensure (CK_TYPE_BOARD_LAYOUT);
  g_type_ensure (CK_TYPE_CONFETTI);
  g_type_ensure (CK_TYPE_MOVE_LIST);
  g_type_ensure (CK_TYPE_PLAYER_STRIP);
  g_type_ensure (CK_TYPE_PLAY_STATUS);
  g_type_ensure (CK_TYPE_SQUEEZER);
  g_type_ensure (CK_TYPE_STEP_BUTTONS);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/play/ck-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, confetti);
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, panel);
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, game_menu);
  gtk_widget_class_bind_template_callback (widget_class, get_top_side);
  gtk_widget_class_bind_template_callback (widget_class, get_bottom_side);
  gtk_widget_class_bind_template_callback (widget_class, has_clock);
  gtk_widget_class_bind_template_callback (widget_class, choose_pause_icon);
  gtk_widget_class_bind_template_callback (widget_class, name_pause_button);
  gtk_widget_class_bind_template_callback (widget_class, ck_name_by_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, on_square_activated);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_t, 0, "game.say-time", NULL);
}

static void
ck_play_page_init (CkPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GActionGroup *
ck_play_page_get_actions (CkPlayPage *self)
{
  return G_ACTION_GROUP (self->actions);
}
