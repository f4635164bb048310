/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ck-review-page.h"

#include <glib/gi18n.h>

#include "model/ck-names.h"
#include "model/library/ck-past-game.h"
#include "ui/board/ck-board-layout.h"
#include "ui/board/ck-move-list.h"
#include "ui/board/ck-position-actions.h"
#include "ui/board/ck-step-buttons.h"
#include "ui/coach/ck-analysis-page.h"
#include "ui/coach/ck-review-summary.h"
#include "ui/coach/ck-score-graph.h"
#include "ui/coach/ck-verdict-card.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-coach-words.h"
#include "ui/common/ck-export-actions.h"
#include "ui/common/ck-navigation.h"
#include "ui/common/ck-toast.h"
#include "ui/window/ck-window.h"

#define CK_TYPE_REVIEW_PAGE (ck_review_page_get_type ())
G_DECLARE_FINAL_TYPE (CkReviewPage, ck_review_page, CK, REVIEW_PAGE, CkSubpage)

struct _CkReviewPage
{
  CkSubpage parent_instance;

  CkBoard *board;
  CkScoreGraph *graph;
  GtkStack *words;
  CkReviewSummary *summary;
  CkVerdictCard *card;
  GtkStack *buttons;
  GtkButton *onward_button;
  CkMoveList *move_list;
  GMenu *menu;

  CkPdnEntry *entry;
  CkProgress *progress;
  CkReview *review;
  CkWalkthrough *walk;
  gboolean is_player[CK_N_SIDES];
};

G_DEFINE_FINAL_TYPE (CkReviewPage, ck_review_page, CK_TYPE_SUBPAGE)

static guint
find_mistake (CkReviewPage *self, int direction)
{
  return ck_review_find_turning_point (self->review, ck_walkthrough_get_ply (self->walk),
                                       direction);
}

static const char *
get_onward_label (CkReviewPage *self)
{
  gboolean is_start = ck_walkthrough_get_ply (self->walk) == 0;
  guint next = find_mistake (self, 1);

  if (next != 0 && next == ck_review_get_slide (self->review))
    return _ ("Show _Turning Point");
  if (next != 0)
    return is_start ? _ ("Show First _Mistake") : _ ("Show Next _Mistake");
  if (!ck_review_is_finished (self->review))
    return _ ("Looking for Mistakes…");

  return find_mistake (self, -1) == 0 ? _ ("No Mistakes Found") : _ ("No More Mistakes");
}

static void
update_actions (CkReviewPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_at_fault = ck_walkthrough_is_at_fault (self->walk);
  gboolean has_next = find_mistake (self, 1) != 0;
  gboolean has_previous = find_mistake (self, -1) != 0;
  GtkWidget *focus = gtk_widget_get_root (widget) != NULL
                         ? gtk_root_get_focus (gtk_widget_get_root (widget))
                         : NULL;
  gboolean had_focus = focus != NULL && gtk_widget_is_ancestor (focus, widget);

  gtk_widget_action_set_enabled (widget, "review.next-mistake", has_next);
  gtk_widget_action_set_enabled (widget, "review.previous-mistake", has_previous);
  gtk_widget_action_set_enabled (widget, "review.show-why", is_at_fault);
  gtk_widget_action_set_enabled (widget, "review.show-better", is_at_fault);
  gtk_widget_action_set_enabled (widget, "review.try-again", is_at_fault);

  gtk_widget_set_css_classes (
      GTK_WIDGET (self->onward_button),
      (const char *[]){ "text-button", has_next ? "suggested-action" : "review-status", NULL });
  gtk_button_set_label (self->onward_button, get_onward_label (self));
  gtk_stack_set_visible_child_name (self->buttons, is_at_fault ? "detours" : "onward");

  /* The button that was pressed may have just gone. */
  if (had_focus && !(gtk_widget_get_mapped (focus) && gtk_widget_is_sensitive (focus)))
    gtk_widget_grab_focus (GTK_WIDGET (self->graph));
}

static void
on_walk_changed (CkReviewPage *self)
{
  guint ply = ck_walkthrough_get_ply (self->walk);

  ck_move_list_set_ply (self->move_list, ply);
  ck_score_graph_set_ply (self->graph, ply);
  gtk_stack_set_visible_child_name (self->words, ply == 0 ? "summary" : "move");

  if (ply > 0)
    ck_verdict_card_show (self->card, self->walk);

  update_actions (self);
}

static void
on_judged (CkReviewPage *self, guint ply)
{
  CkVerdict verdict = ck_review_get_judgement (self->review, ply)->verdict;

  ck_move_list_set_mark (self->move_list, ply, ck_verdict_get_mark (verdict),
                         ck_verdict_get_style_class (verdict), ck_words_for_verdict (verdict));
  update_actions (self);

  if (ck_review_is_finished (self->review))
    ck_announce (GTK_WIDGET (self), _ ("The review is complete."));
}

static void
on_shot_missed (CkReviewPage *self, const CkGame *solution)
{
  if (self->is_player[ck_game_get_start (solution)->turn])
    ck_progress_add_missed_shot (self->progress, solution);
}

static void
on_ply_chosen (CkReviewPage *self, guint ply)
{
  ck_walkthrough_go_to (self->walk, ply);
}

static void
go_to_mistake (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CkReviewPage *self = CK_REVIEW_PAGE (widget);

  on_ply_chosen (self, find_mistake (self, g_str_equal (name, "review.next-mistake") ? 1 : -1));
}

static void
show_why (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ck_walkthrough_show_why (CK_REVIEW_PAGE (widget)->walk);
}

static void
show_better (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ck_walkthrough_show_better (CK_REVIEW_PAGE (widget)->walk);
}

static void
try_again (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CkReviewPage *self = CK_REVIEW_PAGE (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  ck_walkthrough_try_again (self->walk);
}

static void
analyse (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CkReviewPage *self = CK_REVIEW_PAGE (widget);

  ck_analysis_page_open (widget, ck_walkthrough_get_shown (self->walk),
                         ck_board_get_bottom_side (self->board));
}

static void
export_game (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ck_export_entry_to_file (widget, CK_REVIEW_PAGE (widget)->entry);
}

static void
ck_review_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ck_review_page_parent_class)->map (widget);

  ck_review_set_running (CK_REVIEW_PAGE (widget)->review, TRUE);
}

static void
stop (CkSubpage *page)
{
  CkReviewPage *self = CK_REVIEW_PAGE (page);

  if (self->review == NULL)
    return;

  ck_review_set_running (self->review, FALSE);
  ck_line_player_stop (ck_walkthrough_get_player (self->walk));
}

static void
ck_review_page_unmap (GtkWidget *widget)
{
  stop (CK_SUBPAGE (widget));

  GTK_WIDGET_CLASS (ck_review_page_parent_class)->unmap (widget);
}

static gboolean
ck_review_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CK_REVIEW_PAGE (widget)->graph));
}

static void
ck_review_page_dispose (GObject *object)
{
  CkReviewPage *self = CK_REVIEW_PAGE (object);

  stop (CK_SUBPAGE (self));
  g_clear_object (&self->walk);
  g_clear_object (&self->review);
  g_clear_pointer (&self->entry, ck_pdn_entry_unref);

  G_OBJECT_CLASS (ck_review_page_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    guint key;
    GdkModifierType modifiers;
  } actions[] = {
    { "review.next-mistake", go_to_mistake, GDK_KEY_Page_Down, GDK_CONTROL_MASK },
    { "review.previous-mistake", go_to_mistake, GDK_KEY_Page_Up, GDK_CONTROL_MASK },
    { "review.show-why", show_why },
    { "review.show-better", show_better },
    { "review.try-again", try_again },
    { "review.analyse", analyse },
    { "page.export", export_game },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);

      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (widget_class, actions[i].key, actions[i].modifiers,
                                             actions[i].name, NULL);
    }
}

static void
ck_review_page_class_init (CkReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ck_review_page_dispose;
  widget_class->map = ck_review_page_map;
  widget_class->unmap = ck_review_page_unmap;
  widget_class->grab_focus = ck_review_page_grab_focus;
  CK_SUBPAGE_CLASS (klass)->closed = stop;

  g_type_ensure (CK_TYPE_BOARD);
  g_type_ensure (CK_TYPE_BOARD_LAYOUT);
  g_type_ensure (CK_TYPE_MOVE_LIST);
  g_type_ensure (CK_TYPE_REVIEW_SUMMARY);
  g_type_ensure (CK_TYPE_SCORE_GRAPH);
  g_type_ensure (CK_TYPE_STEP_BUTTONS);
  g_type_ensure (CK_TYPE_VERDICT_CARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/coach/ck-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, CkReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, CkReviewPage, words);
  gtk_widget_class_bind_template_child (widget_class, CkReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, CkReviewPage, card);
  gtk_widget_class_bind_template_child (widget_class, CkReviewPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, CkReviewPage, onward_button);
  gtk_widget_class_bind_template_child (widget_class, CkReviewPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, CkReviewPage, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_ply_chosen);

  install_actions (widget_class);
}

static void
ck_review_page_init (CkReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ck_move_list_add_actions (self->move_list, GTK_WIDGET (self));
  ck_position_actions_add (self->board, GTK_WIDGET (self));
  ck_position_actions_append_to_menu (self->menu);
}

/* NULL, after saying why, if there is nothing to review. */
static CkReviewPage *
open_page (GtkWidget *from, CkPdnEntry *entry, const char *const names[CK_N_SIDES], CkSide bottom)
{
  const CkGame *game = entry->document->game;
  g_autofree char *subtitle = NULL;
  CkReviewPage *self;

  if (ck_game_get_length (game) == 0)
    {
      ck_toast_show_text (from, _ ("This game has no moves to review"));
      return NULL;
    }

  /* Translators: the names of the two players */
  subtitle = g_strdup_printf (_ ("%s vs. %s"), names[CK_SIDE_DARK], names[CK_SIDE_LIGHT]);

  self = g_object_new (CK_TYPE_REVIEW_PAGE, "subtitle", subtitle, NULL);
  self->progress = ck_window_get_progress (CK_WINDOW (gtk_widget_get_root (from)));
  self->entry = ck_pdn_entry_ref (entry);
  self->review = ck_review_new (ck_window_get_thinker (CK_WINDOW (gtk_widget_get_root (from))),
                                game, entry->document->outcome.result, NULL);
  self->walk = ck_walkthrough_new (self->review);

  ck_board_set_table (self->board, ck_walkthrough_get_table (self->walk));
  ck_board_set_bottom_side (self->board, bottom);
  ck_move_list_set_game (self->move_list, game);
  ck_score_graph_set_review (self->graph, self->review);
  ck_review_summary_set_review (self->summary, self->review, names);

  g_signal_connect_object (self->review, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->review, "shot-missed", G_CALLBACK (on_shot_missed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->walk, "changed", G_CALLBACK (on_walk_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ck_walkthrough_get_table (self->walk), "changed",
                           G_CALLBACK (ck_verdict_card_show_refusal), self->card,
                           G_CONNECT_SWAPPED);
  on_walk_changed (self);
  ck_navigation_push (from, CK_SUBPAGE (self));

  return self;
}

void
ck_review_page_open (GtkWidget *from, const CkDocument *record)
{
  const char *names[] = { ck_names_get_side (CK_SIDE_DARK), ck_names_get_side (CK_SIDE_LIGHT) };
  g_autoptr (CkPdnEntry) entry = ck_pdn_entry_new_for_document (ck_document_dup_tagged (record));
  CkSide bottom = CK_SIDE_DARK;
  CkReviewPage *self;

  if (ck_players_get_mode (record->players) == CK_MODE_COMPUTER)
    {
      bottom = ck_players_get_colour (record->players);
      names[bottom] = _ ("You");
      names[ck_side_other (bottom)] = ck_names_get_level (ck_players_get_level (record->players));
    }

  self = open_page (from, entry, names, bottom);

  for (CkSide side = 0; self != NULL && side < CK_N_SIDES; side++)
    self->is_player[side] = ck_document_is_person (record, side);
}

void
ck_review_page_open_entry (GtkWidget *from,
                           CkPdnEntry *entry,
                           const char *dark_name,
                           const char *light_name)
{
  const char *names[] = { dark_name, light_name };

  open_page (from, entry, names, ck_game_get_start (entry->document->game)->turn);
}
