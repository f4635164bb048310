/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ck-analysis-page.h"

#include <glib/gi18n.h>

#include "coach/ck-assess.h"
#include "model/coach/ck-analysis.h"
#include "ui/board/ck-board-layout.h"
#include "ui/board/ck-move-list.h"
#include "ui/board/ck-position-actions.h"
#include "ui/board/ck-step-buttons.h"
#include "ui/common/ck-coach-words.h"
#include "ui/common/ck-export-actions.h"
#include "ui/common/ck-navigation.h"
#include "ui/common/ck-words.h"
#include "ui/window/ck-window.h"

#define SHOWN_PLIES 8

#define CK_TYPE_ANALYSIS_PAGE (ck_analysis_page_get_type ())
G_DECLARE_FINAL_TYPE (CkAnalysisPage, ck_analysis_page, CK, ANALYSIS_PAGE, CkSubpage)

typedef struct
{
  GtkListBoxRow *row;
  GtkLabel *score;
  GtkLabel *move;
  GtkLabel *rest;
} LineRow;

struct _CkAnalysisPage
{
  CkSubpage parent_instance;

  CkBoard *board;
  GtkLabel *heading;
  GtkLabel *depth;
  GtkSpinner *spinner;
  GtkListBox *lines;
  CkMoveList *move_list;
  GMenu *menu;

  LineRow rows[CK_ANALYSIS_LINES];
  CkAnalysis *analysis;
};

G_DEFINE_FINAL_TYPE (CkAnalysisPage, ck_analysis_page, CK_TYPE_SUBPAGE)

/* A row without a line stays, empty, so that neither the layout nor the focus jumps. */
static void
fill_row (const LineRow *row, const CkLine *line)
{
  g_autofree char *score = line != NULL ? ck_words_for_score (line->score) : g_strdup ("");
  g_autofree char *move = line != NULL ? ck_move_to_string (line->moves[0]) : g_strdup ("");
  CkLine reply = line != NULL ? ck_line_get_reply (line) : (CkLine){ 0 };
  g_autofree char *rest = NULL;
  g_autofree char *name = NULL;

  reply.length = MIN (reply.length, SHOWN_PLIES - 1);
  rest = ck_line_to_string (&reply);
  name = g_strjoin (", ", move, score, rest, NULL);

  gtk_label_set_text (row->score, score);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (row->score),
      line != NULL ? _ ("The lead of the side to move, where a man is worth 1") : NULL);
  gtk_label_set_text (row->move, move);
  gtk_label_set_text (row->rest, rest);
  gtk_list_box_row_set_activatable (row->row, line != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  line != NULL ? name : _ ("No move"), -1);
}

static void
on_lines_changed (CkAnalysisPage *self)
{
  const CkLine *best = ck_analysis_get_line (self->analysis, 0);
  /* Translators: how many plies (moves of one side) ahead the computer has looked */
  g_autofree char *depth = best != NULL ? g_strdup_printf (_ ("Depth %d"), best->depth) : NULL;

  for (int i = 0; i < CK_ANALYSIS_LINES; i++)
    fill_row (&self->rows[i], ck_analysis_get_line (self->analysis, i));

  gtk_label_set_text (self->depth, depth != NULL ? depth : "");
  gtk_spinner_set_spinning (self->spinner, ck_analysis_is_thinking (self->analysis));
}

static void
show_heading (CkAnalysisPage *self)
{
  const CkGame *shown = ck_analysis_get_shown (self->analysis);
  const char *heading = ck_words_for_reason (ck_game_get_outcome (shown));

  if (heading == NULL)
    heading = ck_refusal_describe (ck_table_get_refusal (ck_analysis_get_table (self->analysis)));
  if (heading == NULL)
    heading = ck_game_get_position (shown)->turn == CK_SIDE_DARK ? _ ("Best Moves for Dark")
                                                                 : _ ("Best Moves for Light");

  gtk_label_set_text (self->heading, heading);
}

static void
on_moved (CkAnalysisPage *self)
{
  show_heading (self);
  ck_move_list_set_game (self->move_list, ck_analysis_get_game (self->analysis));
  ck_move_list_set_ply (self->move_list, ck_analysis_get_ply (self->analysis));
}

static void
on_ply_chosen (CkAnalysisPage *self, guint ply)
{
  ck_analysis_go_to (self->analysis, ply);
}

static void
on_row_activated (CkAnalysisPage *self, GtkListBoxRow *row)
{
  ck_analysis_play_line (self->analysis, gtk_list_box_row_get_index (row));
}

static void
export_game (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  g_autoptr (CkPdnEntry) entry = ck_pdn_entry_new_for_document (
      ck_document_new (ck_analysis_get_game (CK_ANALYSIS_PAGE (widget)->analysis)));

  ck_export_entry_to_file (widget, entry);
}

static void
ck_analysis_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ck_analysis_page_parent_class)->map (widget);

  ck_analysis_set_running (CK_ANALYSIS_PAGE (widget)->analysis, TRUE);
}

static void
stop (CkSubpage *page)
{
  CkAnalysisPage *self = CK_ANALYSIS_PAGE (page);

  if (self->analysis != NULL)
    ck_analysis_set_running (self->analysis, FALSE);
}

static void
ck_analysis_page_unmap (GtkWidget *widget)
{
  stop (CK_SUBPAGE (widget));

  GTK_WIDGET_CLASS (ck_analysis_page_parent_class)->unmap (widget);
}

static void
ck_analysis_page_dispose (GObject *object)
{
  g_clear_object (&CK_ANALYSIS_PAGE (object)->analysis);

  G_OBJECT_CLASS (ck_analysis_page_parent_class)->dispose (object);
}

static void
ck_analysis_page_class_init (CkAnalysisPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ck_analysis_page_dispose;
  widget_class->map = ck_analysis_page_map;
  widget_class->unmap = ck_analysis_page_unmap;
  CK_SUBPAGE_CLASS (klass)->closed = stop;

  g_type_ensure (CK_TYPE_BOARD);
  g_type_ensure (CK_TYPE_BOARD_LAYOUT);
  g_type_ensure (CK_TYPE_MOVE_LIST);
  g_type_ensure (CK_TYPE_STEP_BUTTONS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/coach/ck-analysis-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkAnalysisPage, board);
  gtk_widget_class_bind_template_child (widget_class, CkAnalysisPage, heading);
  gtk_widget_class_bind_template_child (widget_class, CkAnalysisPage, depth);
  gtk_widget_class_bind_template_child (widget_class, CkAnalysisPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, CkAnalysisPage, lines);
  gtk_widget_class_bind_template_child (widget_class, CkAnalysisPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, CkAnalysisPage, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_ply_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);

  gtk_widget_class_install_action (widget_class, "page.export", NULL, export_game);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "moves.previous",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "moves.next", NULL);
}

static GtkLabel *
append_label (GtkWidget *box, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style_class);
  gtk_box_append (GTK_BOX (box), label);

  return GTK_LABEL (label);
}

static void
add_row (CkAnalysisPage *self, LineRow *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);

  row->move = append_label (box, "heading");
  row->rest = append_label (box, "quiet");
  row->score = append_label (box, "numeric");
  row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_label_set_width_chars (row->move, 5);
  g_object_set (row->rest, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL);
  gtk_list_box_append (self->lines, GTK_WIDGET (row->row));
}

static void
ck_analysis_page_init (CkAnalysisPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < CK_ANALYSIS_LINES; i++)
    add_row (self, &self->rows[i]);

  ck_move_list_add_actions (self->move_list, GTK_WIDGET (self));
  ck_position_actions_add (self->board, GTK_WIDGET (self));
  ck_position_actions_append_to_menu (self->menu);
}

void
ck_analysis_page_open (GtkWidget *from, const CkGame *game, CkSide bottom)
{
  CkAnalysisPage *self = g_object_new (CK_TYPE_ANALYSIS_PAGE, NULL);

  self->analysis =
      ck_analysis_new (ck_window_get_thinker (CK_WINDOW (gtk_widget_get_root (from))), game, NULL);
  ck_board_set_table (self->board, ck_analysis_get_table (self->analysis));
  ck_board_set_bottom_side (self->board, bottom);

  g_signal_connect_object (self->analysis, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analysis, "lines-changed", G_CALLBACK (on_lines_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ck_analysis_get_table (self->analysis), "changed",
                           G_CALLBACK (show_heading), self, G_CONNECT_SWAPPED);
  on_moved (self);
  on_lines_changed (self);

  ck_navigation_push (from, CK_SUBPAGE (self));
}
