/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/compat/ck-compat.h"
#include "ui/statistics/ck-statistics-page.h"

#include <glib/gi18n.h>

#include "model/ck-names.h"
#include "model/library/ck-library.h"
#include "model/library/ck-statistics.h"
#include "ui/statistics/ck-form-chart.h"
#include "ui/statistics/ck-tally-row.h"

#define N_FIRST_OPENINGS 5

struct _CkStatisticsPage
{
  AdwBin parent_instance;

  CkLibrary *library;
  CkStatistics *statistics;
  gboolean is_up_to_date;
  gboolean shows_all_openings;

  GtkStack *stack;
  GtkFlowBox *figures;
  GtkListBox *levels;
  AdwPreferencesGroup *form_group;
  CkFormChart *form_chart;
  GtkWidget *openings_group;
  GtkListBox *openings;
  GtkWidget *all_openings_button;
};

G_DEFINE_FINAL_TYPE (CkStatisticsPage, ck_statistics_page, ADW_TYPE_BIN)

enum
{
  PROP_LIBRARY = 1,
};

static GtkWidget *
figure_card_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *number = gtk_label_new (NULL);
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                     "max-width-chars", 12, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (number, "title-1");
  gtk_widget_add_css_class (caption, "quiet");
  gtk_box_append (GTK_BOX (box), number);
  gtk_box_append (GTK_BOX (box), caption);

  return card;
}

static void
show_figure (CkStatisticsPage *self, int index, const char *caption, guint number)
{
  g_autofree char *digits = g_strdup_printf ("%'u", number);
  /* Translators: a statistic and its value: “Pieces captured: 34”. */
  g_autofree char *name = g_strdup_printf (C_ ("figure", "%1$s: %2$u"), caption, number);
  GtkFlowBoxChild *card;
  GtkWidget *box;

  if (gtk_flow_box_get_child_at_index (self->figures, index) == NULL)
    gtk_flow_box_append (self->figures, figure_card_new ());

  card = gtk_flow_box_get_child_at_index (self->figures, index);
  box = gtk_flow_box_child_get_child (card);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (box)), digits);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (box)), caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
show_figures (CkStatisticsPage *self)
{
  const CkStatistics *statistics = self->statistics;

  show_figure (self, 0, _ ("Games finished"), statistics->n_finished);
  show_figure (self, 1, _ ("Two-player games"), statistics->n_two_players);
  show_figure (self, 2, _ ("Pieces captured"), statistics->n_captures);
  show_figure (self, 3, _ ("Men crowned"), statistics->n_crownings);
  /* Translators: a streak is a run of games won. */
  show_figure (self, 4, _ ("Winning streak"), statistics->streak);
  show_figure (self, 5, _ ("Best streak"), statistics->best_streak);
}

/* Rows are used again, so that the focus stays where it is. */
static void
show_tally (GtkListBox *list, guint index, const char *title, const CkTally *tally)
{
  if (gtk_list_box_get_row_at_index (list, (int) index) == NULL)
    gtk_list_box_append (list, g_object_new (CK_TYPE_TALLY_ROW, NULL));

  ck_tally_row_set_tally (CK_TALLY_ROW (gtk_list_box_get_row_at_index (list, (int) index)), title,
                          tally);
}

static void
show_form (CkStatisticsPage *self)
{
  guint n_games = self->statistics->n_recent;
  guint counts[CK_N_SCORES] = { 0 };
  g_autofree char *scores = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < n_games; i++)
    counts[self->statistics->recent[i].score]++;

  scores = ck_scores_describe (counts);
  text = g_markup_printf_escaped (
      /* Translators: %2$s is like “3 won, 1 drawn, 2 lost”. */
      ngettext ("The last %1$u game against the computer: %2$s",
                "The last %1$u games against the computer: %2$s", n_games),
      n_games, scores);

  adw_preferences_group_set_description (self->form_group, text);
  ck_form_chart_set_games (self->form_chart, self->statistics->recent, n_games);
  gtk_widget_set_visible (GTK_WIDGET (self->form_group), n_games > 1);
}

static void
show_openings (CkStatisticsPage *self)
{
  GArray *openings = self->statistics->openings;
  guint n_shown = self->shows_all_openings ? openings->len : MIN (openings->len, N_FIRST_OPENINGS);
  GtkListBoxRow *row;

  for (guint i = 0; i < n_shown; i++)
    {
      const CkOpeningTally *opening = &g_array_index (openings, CkOpeningTally, i);

      show_tally (self->openings, i, opening->name, &opening->tally);
    }

  while ((row = gtk_list_box_get_row_at_index (self->openings, (int) n_shown)) != NULL)
    gtk_list_box_remove (self->openings, GTK_WIDGET (row));

  gtk_widget_set_visible (self->openings_group, n_shown > 0);
  gtk_widget_set_visible (self->all_openings_button, n_shown < openings->len);
}

static void
on_all_openings_clicked (CkStatisticsPage *self)
{
  gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (self->openings, N_FIRST_OPENINGS - 1)));
  self->shows_all_openings = TRUE;
  show_openings (self);
}

static void
update (CkStatisticsPage *self)
{
  GPtrArray *games = ck_library_get_games (self->library);

  if (games == NULL || self->is_up_to_date)
    return;

  g_clear_pointer (&self->statistics, ck_statistics_free);
  self->statistics = ck_statistics_new (games);
  self->is_up_to_date = TRUE;

  for (CkLevel level = 0; level < CK_N_LEVELS; level++)
    show_tally (self->levels, level, ck_names_get_level (level), &self->statistics->levels[level]);

  show_figures (self);
  show_form (self);
  show_openings (self);
  gtk_stack_set_visible_child_name (self->stack,
                                    self->statistics->n_finished > 0 ? "content" : "empty");
}

static void
on_library_changed (CkStatisticsPage *self)
{
  self->is_up_to_date = FALSE;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

static void
ck_statistics_page_map (GtkWidget *widget)
{
  update (CK_STATISTICS_PAGE (widget));

  GTK_WIDGET_CLASS (ck_statistics_page_parent_class)->map (widget);
}

static void
ck_statistics_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkStatisticsPage *self = CK_STATISTICS_PAGE (object);

  g_return_if_fail (id == PROP_LIBRARY);

  self->library = g_value_dup_object (value);
  g_signal_connect_object (self->library, "changed", G_CALLBACK (on_library_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
ck_statistics_page_finalize (GObject *object)
{
  CkStatisticsPage *self = CK_STATISTICS_PAGE (object);

  g_clear_object (&self->library);
  g_clear_pointer (&self->statistics, ck_statistics_free);

  G_OBJECT_CLASS (ck_statistics_page_parent_class)->finalize (object);
}

static void
ck_statistics_page_class_init (CkStatisticsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ck_statistics_page_set_property;
  object_class->finalize = ck_statistics_page_finalize;
  widget_class->map = ck_statistics_page_map;

  g_object_class_install_property (
      object_class, PROP_LIBRARY,
      g_param_spec_object ("library", NULL, NULL, CK_TYPE_LIBRARY,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (CK_TYPE_FORM_CHART);
  gtk_widget_class_set_css_name (widget_class, "statistics");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/statistics/ck-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, levels);
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, form_group);
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, form_chart);
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, openings_group);
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, openings);
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, all_openings_button);
  gtk_widget_class_bind_template_callback (widget_class, on_all_openings_clicked);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
  gtk_widget_class_bind_template_callback (widget_class, ck_compat_guard_flow_box);
}

static void
ck_statistics_page_init (CkStatisticsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
