/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ck-engine-panel.h"

#include <glib/gi18n.h>

#include "coach/ck-assess.h"
#include "rules/ck-movegen.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-coach-words.h"
#include "ui/common/ck-subpage.h"

/* Keeps a move in one piece where a line wraps. */
#define UNBROKEN_HYPHEN "-\u2060"

typedef struct
{
  GtkWidget *row;
  GtkLabel *move;
  GtkLabel *score;
  GtkLabel *rest;
  GtkWidget *keep_button;
} LineRow;

struct _CkEnginePanel
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkListBox *list;
  GtkWidget *rule_note;
  GtkWidget *offer;
  GtkLabel *offer_text;
  GtkProgressBar *offer_bar;
  GtkButton *offer_button;
  LineRow rows[CK_ANALYSIS_LINES];

  CkStudy *study;
};

G_DEFINE_FINAL_TYPE (CkEnginePanel, ck_engine_panel, GTK_TYPE_BOX)

enum
{
  PROP_STUDY = 1,
};

static const CkLine *
get_line (CkEnginePanel *self, int index)
{
  return ck_analysis_get_line (ck_study_get_analysis (self->study), index);
}

static void
show_score (GtkLabel *label, const CkLine *line)
{
  g_autofree char *score = line != NULL ? ck_words_for_score (line) : g_strdup ("");
  gboolean is_proved = line != NULL && ck_line_is_proved (line);

  gtk_label_set_text (label, score);
  gtk_widget_set_css_classes (GTK_WIDGET (label),
                              (const char *[]){ is_proved ? "proved" : "numeric", NULL });
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (label),
      is_proved ? _ ("The proved result for the side to move, with best play")
                : _ ("The estimated lead of the side to move, where a man is worth 1"));
}

/* The first row stays without a line: a list must have a row to give the focus to. */
static void
fill_row (const LineRow *row, const CkLine *line)
{
  g_autofree char *score = line != NULL ? ck_words_speak_score (line) : g_strdup ("");
  g_autofree char *move = line != NULL ? ck_move_to_string (line->moves[0]) : g_strdup ("");
  CkLine reply = line != NULL ? ck_line_get_reply (line) : (CkLine){ 0 };
  g_autofree char *moves = ck_line_to_string (&reply);
  g_autofree char *name = g_strjoin (", ", move, score, moves, NULL);
  g_autoptr (GString) rest = g_string_new (moves);

  g_string_replace (rest, "-", UNBROKEN_HYPHEN, 0);
  gtk_label_set_text (row->move, move);
  show_score (row->score, line);
  gtk_label_set_text (row->rest, rest->str);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row->rest), rest->len > 0 ? rest->str : NULL);
  gtk_widget_set_visible (row->row, line != NULL || gtk_widget_get_prev_sibling (row->row) == NULL);
  gtk_widget_set_visible (row->keep_button, line != NULL);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row->row), line != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  line != NULL ? name : _ ("No move"), -1);
}

static void
update_offer (CkEnginePanel *self)
{
  CkEndingStore *store = ck_analysis_get_ending_store (ck_study_get_analysis (self->study));
  const CkNode *node = ck_cursor_get_node (ck_study_get_cursor (self->study));
  const CkLine *best = get_line (self, 0);
  CkEndingsProgress progress = ck_ending_store_get_progress (store);
  gboolean is_solving = ck_ending_store_get_state (store) == CK_STORE_SOLVING;
  g_autofree char *solved = ck_words_for_solving (progress);
  /* Translators: %s is such as "34% solved, about 2 minutes left" */
  g_autofree char *text = g_strdup_printf (_ ("Six pieces: %s"), solved);
  /* Until a line is found it stays as it is, so that it does not blink at every move. */
  gboolean is_estimate =
      best != NULL ? !ck_line_is_proved (best)
                   : gtk_widget_get_visible (self->offer) && ck_has_moves (&node->position);

  gtk_widget_set_visible (self->offer,
                          is_estimate && ck_ending_store_would_help (store, &node->position));
  gtk_label_set_text (self->offer_text,
                      is_solving ? text : _ ("Six-piece endings can be made exact"));
  gtk_widget_set_visible (GTK_WIDGET (self->offer_bar), is_solving);
  gtk_progress_bar_set_fraction (self->offer_bar, progress.fraction);
  gtk_button_set_label (self->offer_button, is_solving ? _ ("Details") : _ ("Solve…"));
}

static char *
describe_depth (CkEnginePanel *self, int depth)
{
  if (depth == 0)
    return g_strdup ("");

  if (ck_line_is_proved (get_line (self, 0)))
    return g_strdup (_ ("Proved"));

  /* Translators: how many plies (moves of one side) ahead the computer has looked */
  return g_strdup_printf (_ ("Depth %d"), depth);
}

static void
update (CkEnginePanel *self)
{
  CkSide turn = ck_cursor_get_node (ck_study_get_cursor (self->study))->position.turn;
  gboolean has_draw_by_rule = FALSE;

  gtk_label_set_text (self->heading, turn == CK_SIDE_DARK ? _ ("Best Moves for Dark")
                                                          : _ ("Best Moves for Light"));

  for (int i = 0; i < CK_ANALYSIS_LINES; i++)
    {
      const CkLine *line = get_line (self, i);

      fill_row (&self->rows[i], line);
      has_draw_by_rule |= line != NULL && line->proof == CK_PROOF_DRAW_BY_RULE;
    }

  gtk_widget_set_visible (self->rule_note, has_draw_by_rule);
  update_offer (self);
}

/* Both copy the line, which the analysis replaces as soon as the cursor moves. */
static void
on_row_activated (CkEnginePanel *self, GtkListBoxRow *row)
{
  const CkLine *found = get_line (self, gtk_list_box_row_get_index (row));
  CkLine line = found != NULL ? *found : (CkLine){ 0 };

  if (line.length == 0)
    return;

  /* The list would keep the keys that walk the line. */
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), CK_TYPE_SUBPAGE));
  ck_editor_try_line (ck_study_get_editor (self->study), line.moves, line.length);
}

static void
keep (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  CkEnginePanel *self = CK_ENGINE_PANEL (widget);
  const CkLine *found = get_line (self, g_variant_get_int32 (parameter));
  CkLine line = found != NULL ? *found : (CkLine){ 0 };

  ck_editor_add_line (ck_study_get_editor (self->study),
                      ck_cursor_get_node (ck_study_get_cursor (self->study)), line.moves,
                      line.length);
  ck_announce (widget, _ ("Kept as a variation"));
}

static void
ck_engine_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_STUDY);

  g_value_set_object (value, CK_ENGINE_PANEL (object)->study);
}

static void
ck_engine_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkEnginePanel *self = CK_ENGINE_PANEL (object);

  g_return_if_fail (id == PROP_STUDY && self->study == NULL);

  self->study = g_value_dup_object (value);
  g_signal_connect_object (ck_study_get_analysis (self->study), "lines-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ck_analysis_get_ending_store (ck_study_get_analysis (self->study)),
                           "changed", G_CALLBACK (update_offer), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
ck_engine_panel_finalize (GObject *object)
{
  g_clear_object (&CK_ENGINE_PANEL (object)->study);

  G_OBJECT_CLASS (ck_engine_panel_parent_class)->finalize (object);
}

static void
ck_engine_panel_class_init (CkEnginePanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ck_engine_panel_get_property;
  object_class->set_property = ck_engine_panel_set_property;
  object_class->finalize = ck_engine_panel_finalize;

  g_object_class_install_property (
      object_class, PROP_STUDY,
      g_param_spec_object ("study", NULL, NULL, CK_TYPE_STUDY,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "engine.keep", "i", keep);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/study/ck-engine-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, CkEnginePanel, heading);
  gtk_widget_class_bind_template_child (widget_class, CkEnginePanel, list);
  gtk_widget_class_bind_template_child (widget_class, CkEnginePanel, rule_note);
  gtk_widget_class_bind_template_child (widget_class, CkEnginePanel, offer);
  gtk_widget_class_bind_template_child (widget_class, CkEnginePanel, offer_text);
  gtk_widget_class_bind_template_child (widget_class, CkEnginePanel, offer_bar);
  gtk_widget_class_bind_template_child (widget_class, CkEnginePanel, offer_button);
  gtk_widget_class_bind_template_callback (widget_class, describe_depth);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
add_row (CkEnginePanel *self, int index)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PATH "/study/ck-engine-line.ui");
  LineRow *row = &self->rows[index];

  row->row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  row->move = GTK_LABEL (gtk_builder_get_object (builder, "move"));
  row->score = GTK_LABEL (gtk_builder_get_object (builder, "score"));
  row->rest = GTK_LABEL (gtk_builder_get_object (builder, "rest"));
  row->keep_button = GTK_WIDGET (gtk_builder_get_object (builder, "keep_button"));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row->keep_button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row->keep_button), "engine.keep");
  gtk_list_box_append (self->list, row->row);
}

static void
ck_engine_panel_init (CkEnginePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < CK_ANALYSIS_LINES; i++)
    add_row (self, i);
}
