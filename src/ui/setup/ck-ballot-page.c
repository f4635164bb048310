/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/setup/ck-ballot-page.h"

#include <glib/gi18n.h>

#include "ui/board/ck-board-layout.h"
#include "ui/board/ck-board.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-navigation.h"
#include "ui/setup/ck-ballot-list.h"
#include "ui/setup/ck-ballot-words.h"

struct _CkBallotPage
{
  CkSubpage parent_instance;

  CkBoard *board;
  CkBallotList *list;
  GtkWidget *play_button;
};

G_DEFINE_FINAL_TYPE (CkBallotPage, ck_ballot_page, CK_TYPE_SUBPAGE)

static char *
describe (CkBallotPage *self, const CkBallot *ballot)
{
  return ballot != NULL ? g_strjoin (" · ", ballot->text, ck_ballot_get_name (ballot), NULL) : NULL;
}

static void
on_selected (CkBallotPage *self)
{
  const CkBallot *ballot = ck_ballot_list_get_selected (self->list);
  CkPosition initial = ck_position_initial (CK_VARIANT_ENGLISH);

  ck_table_show (ck_board_get_table (self->board), ballot != NULL ? &ballot->position : &initial,
                 ballot != NULL ? &ballot->moves[CK_BALLOT_PLIES - 1] : NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "ballot.play", ballot != NULL);
}

static void
draw (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  g_autoptr (GRand) rand = g_rand_new ();
  const CkBallot *ballot = ck_ballot_draw (rand);
  g_autofree char *description = ck_ballot_describe (ballot);

  ck_ballot_list_select (CK_BALLOT_PAGE (widget)->list, ballot);
  ck_announce (widget, description);
}

static void
on_activated (CkBallotPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.play-ballot", "u",
                              ck_ballot_list_get_selected (self->list)->number);
}

static void
play (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  on_activated (CK_BALLOT_PAGE (widget));
}

static gboolean
ck_ballot_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CK_BALLOT_PAGE (widget)->play_button) ||
         GTK_WIDGET_CLASS (ck_ballot_page_parent_class)->grab_focus (widget);
}

static void
ck_ballot_page_class_init (CkBallotPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ck_ballot_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "ballot.draw", NULL, draw);
  gtk_widget_class_install_action (widget_class, "ballot.play", NULL, play);

  g_type_ensure (CK_TYPE_BALLOT_LIST);
  g_type_ensure (CK_TYPE_BOARD);
  g_type_ensure (CK_TYPE_BOARD_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/setup/ck-ballot-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkBallotPage, board);
  gtk_widget_class_bind_template_child (widget_class, CkBallotPage, list);
  gtk_widget_class_bind_template_child (widget_class, CkBallotPage, play_button);
  gtk_widget_class_bind_template_callback (widget_class, describe);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
ck_ballot_page_init (CkBallotPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ck_table_set_interactive (ck_board_get_table (self->board), FALSE);
  ck_board_set_bottom_side (self->board, CK_SIDE_DARK);
  on_selected (self);
}

void
ck_ballot_page_open (GtkWidget *from)
{
  GtkWidget *page = g_object_new (CK_TYPE_BALLOT_PAGE, NULL);

  ck_navigation_push (from, CK_SUBPAGE (page));
  gtk_widget_activate_action (page, "ballot.draw", NULL);
}
