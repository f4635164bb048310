/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ck-play-page.h"

#include <glib/gi18n.h>

#include "model/play/ck-session.h"
#include "ui/board/ck-board-layout.h"
#include "ui/board/ck-board-settings.h"
#include "ui/board/ck-move-list.h"
#include "ui/board/ck-position-actions.h"
#include "ui/board/ck-step-buttons.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-export-actions.h"
#include "ui/common/ck-focus.h"
#include "ui/common/ck-lazy-menu.h"
#include "ui/common/ck-properties.h"
#include "ui/common/ck-toast.h"
#include "ui/common/ck-words.h"
#include "ui/compat/ck-compat.h"
#include "ui/play/ck-play-status.h"
#include "ui/play/ck-player-strip.h"

/* Long enough to see one's move land. */
#define TURN_DELAY_MSEC 700

struct _CkPlayPage
{
  AdwBin parent_instance;

  CkBoard *board;
  CkMoveList *move_list;
  GtkMenuButton *menu_button;
  GMenu *game_menu;

  GSettings *settings;
  CkSession *session;
  CkThinker *thinker;
  CkPlay *play;
  CkAdviser *adviser;
  GSimpleActionGroup *actions;
  AdwToast *abandoned_toast; /* weak */
  guint turn_id;
};

G_DEFINE_FINAL_TYPE (CkPlayPage, ck_play_page, ADW_TYPE_BIN)

enum
{
  PROP_SETTINGS = 1,
  PROP_SESSION,
  PROP_THINKER,
  PROP_PLAY,
  PROP_ADVISER,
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

/* Advice names squares. */
static void
number_for_advice (CkPlayPage *self)
{
  CkAdviceStage stage = ck_adviser_get_stage (self->adviser);

  if (stage == CK_ADVICE_STAGE_PIECE || stage == CK_ADVICE_STAGE_MOVE ||
      stage == CK_ADVICE_STAGE_WARNING)
    gtk_widget_add_css_class (GTK_WIDGET (self->board), "numbered");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->board), "numbered");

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
  g_clear_handle_id (&self->turn_id, g_source_remove);

  if (ck_players_get_mode (ck_play_get_document (self->play)->players) == CK_MODE_TWO_PLAYERS &&
      !ck_play_is_finished (self->play) && g_settings_get_boolean (self->settings, "turn-board"))
    self->turn_id = g_timeout_add_once (TURN_DELAY_MSEC, turn_board, self);
}

static void
announce_new_game (CkPlayPage *self, const CkDocument *document)
{
  const char *text = _ ("New game for two players.");

  if (ck_players_get_mode (document->players) == CK_MODE_COMPUTER)
    text = ck_players_get_colour (document->players) == CK_SIDE_DARK
               ? _ ("New game. You play Dark.")
               : _ ("New game. You play Light.");

  ck_announce (GTK_WIDGET (self), text);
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

  ck_board_set_bottom_side (self->board, ck_players_get_colour (document->players));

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
      ck_board_settings_play_sound (ck_board_settings_get_default (), CK_SOUND_END);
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
  if (!ck_play_is_looking_back (self->play))
    return FALSE;

  ck_play_return (self->play);

  return TRUE;
}

static void
undo (CkPlayPage *self)
{
  ck_announce (GTK_WIDGET (self), _ ("Taken back."));
  ck_play_undo (self->play);
}

static void
redo (CkPlayPage *self)
{
  ck_announce (GTK_WIDGET (self), _ ("Played again."));
  ck_play_redo (self->play);
}

static void
review (CkPlayPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.review-game", "s",
                              ck_play_get_document (self->play)->id);
}

static void
copy_game (CkPlayPage *self)
{
  ck_export_record_to_clipboard (GTK_WIDGET (self), ck_play_get_document (self->play));
}

static gboolean
are_both (CkPlayPage *self, gboolean a, gboolean b)
{
  return a && b;
}

/* With a flag of the game, it is enabled only while that is set and the page is on show. */
static void
add_action (CkPlayPage *self,
            const char *name,
            const char *flag,
            GCallback activate,
            gpointer object)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", activate, object, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));

  if (flag != NULL)
    {
      GtkExpression *conditions[] = {
        gtk_property_expression_new (CK_TYPE_PLAY_PAGE, NULL, "on-show"),
        gtk_property_expression_new (CK_TYPE_PLAY,
                                     gtk_object_expression_new (G_OBJECT (self->play)), flag),
      };

      gtk_expression_bind (gtk_cclosure_expression_new (G_TYPE_BOOLEAN, NULL,
                                                        G_N_ELEMENTS (conditions), conditions,
                                                        G_CALLBACK (are_both), NULL, NULL),
                           action, "enabled", self);
    }
}

static void
add_actions (CkPlayPage *self)
{
  self->actions = g_simple_action_group_new ();

  add_action (self, "undo", "can-undo", G_CALLBACK (undo), self);
  add_action (self, "redo", "can-redo", G_CALLBACK (redo), self);
  add_action (self, "resign", "can-resign", G_CALLBACK (ck_play_resign), self->play);
  add_action (self, "agree-draw", "can-agree-draw", G_CALLBACK (ck_play_agree_draw), self->play);
  add_action (self, "hint", "can-move", G_CALLBACK (ck_adviser_request_hint), self->adviser);
  add_action (self, "play-on", NULL, G_CALLBACK (ck_adviser_dismiss_warning), self->adviser);
  add_action (self, "review", "can-review", G_CALLBACK (review), self);
  add_action (self, "copy", NULL, G_CALLBACK (copy_game), self);

  ck_move_list_add_actions (self->move_list, GTK_WIDGET (self));
  ck_position_actions_add (self->board, GTK_WIDGET (self));
  ck_position_actions_append_to_menu (self->game_menu);
  ck_lazy_menu_attach (self->menu_button, G_MENU_MODEL (self->game_menu));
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
  g_settings_bind (self->settings, "warn-of-losses", self->adviser, "warns", G_SETTINGS_BIND_GET);

  ck_board_set_table (self->board, ck_play_get_table (self->play));
  add_actions (self);

  observe (self, self->play, "started", G_CALLBACK (on_started));
  observe (self, self->play, "edited", G_CALLBACK (follow_turn));
  observe (self, self->settings, "changed::turn-board", G_CALLBACK (follow_turn));
  observe (self, self->play, "moved", G_CALLBACK (on_moved));
  observe (self, self->play, "concluded", G_CALLBACK (on_concluded));
  observe (self, self->adviser, "notify::stage", G_CALLBACK (number_for_advice));

  on_started (self);
  g_object_notify (object, "play");
  g_object_notify (object, "adviser");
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
      object_class, PROP_ON_SHOW,
      g_param_spec_boolean ("on-show", NULL, NULL, FALSE, CK_PARAM_READ_ONLY));

  g_type_ensure (CK_TYPE_BOARD);
  g_type_ensure (CK_TYPE_BOARD_LAYOUT);
  g_type_ensure (CK_TYPE_MOVE_LIST);
  g_type_ensure (CK_TYPE_PLAYER_STRIP);
  g_type_ensure (CK_TYPE_PLAY_STATUS);
  g_type_ensure (CK_TYPE_STEP_BUTTONS);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/play/ck-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, CkPlayPage, game_menu);
  gtk_widget_class_bind_template_callback (widget_class, get_top_side);
  gtk_widget_class_bind_template_callback (widget_class, get_bottom_side);
  gtk_widget_class_bind_template_callback (widget_class, on_square_activated);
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
