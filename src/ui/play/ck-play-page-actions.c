/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ck-play-page-private.h"

#include <glib/gi18n.h>

#include "ui/board/ck-position-actions.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-export-actions.h"
#include "ui/common/ck-lazy-menu.h"
#include "ui/play/ck-play-words.h"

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

/* Nothing else may stand where the answer goes, or keep the computer from giving it. */
static void
offer_draw (CkPlayPage *self)
{
  ck_play_return (self->play);
  ck_play_set_paused (self->play, FALSE);
  ck_adviser_dismiss (self->adviser);
  ck_offer_make (self->offer);
}

static void
pause_or_go_on (CkPlayPage *self)
{
  ck_play_set_paused (self->play, !ck_play_is_paused (self->play));

  if (!ck_play_is_paused (self->play))
    ck_announce (GTK_WIDGET (self), _ ("The clock is running."));
}

static void
say_time (CkPlayPage *self)
{
  const CkDocument *document = ck_play_get_document (self->play);
  CkSide turn = document->last->position.turn;
  CkSide sides[] = { turn, ck_side_other (turn) };

  if (!ck_document_is_on_the_clock (document))
    {
      ck_announce (GTK_WIDGET (self), _ ("This game has no clock."));
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autofree char *text =
          ck_play_words_time_left (document, ck_play_get_clock (self->play), sides[i]);

      ck_announce (GTK_WIDGET (self), text);
    }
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

void
ck_play_page_add_actions (CkPlayPage *self)
{
  self->actions = g_simple_action_group_new ();

  add_action (self, "undo", "can-undo", G_CALLBACK (undo), self);
  add_action (self, "redo", "can-redo", G_CALLBACK (redo), self);
  add_action (self, "resign", "can-resign", G_CALLBACK (ck_play_resign), self->play);
  add_action (self, "agree-draw", "can-agree-draw", G_CALLBACK (ck_play_agree_draw), self->play);
  add_action (self, "offer-draw", "can-offer-draw", G_CALLBACK (offer_draw), self);
  add_action (self, "pause", "can-pause", G_CALLBACK (pause_or_go_on), self);
  add_action (self, "say-time", NULL, G_CALLBACK (say_time), self);
  add_action (self, "rematch", "finished", G_CALLBACK (ck_session_start_rematch), self->session);
  add_action (self, "hint", "can-move", G_CALLBACK (ck_adviser_request_hint), self->adviser);
  add_action (self, "play-on", NULL, G_CALLBACK (ck_adviser_dismiss), self->adviser);
  add_action (self, "review", "can-review", G_CALLBACK (review), self);
  add_action (self, "copy", NULL, G_CALLBACK (copy_game), self);

  ck_move_list_add_actions (self->move_list, GTK_WIDGET (self));
  ck_position_actions_add (self->board, GTK_WIDGET (self));
  ck_position_actions_append_to_menu (self->game_menu);
  ck_lazy_menu_attach (self->menu_button, G_MENU_MODEL (self->game_menu));
}
