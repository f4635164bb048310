/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/statistics/ck-statistics-page.h"

#include <glib/gi18n.h>

#include "model/ck-names.h"
#include "model/library/ck-library.h"
#include "model/library/ck-statistics.h"
#include "ui/common/ck-properties.h"
#include "ui/common/ck-record-words.h"
#include "ui/compat/ck-compat.h"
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

  GtkFlowBox *figures;
  GtkListBox *levels;
  CkFormChart *form_chart;
  GtkListBox *openings;
};

G_DEFINE_FINAL_TYPE (CkStatisticsPage, ck_statistics_page, ADW_TYPE_BIN)

enum
{
  PROP_LIBRARY = 1,
  PROP_STATISTICS,
  PROP_SHOWS_ALL_OPENINGS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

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

/* The template's bindings call these, with NULL until the games are loaded. */

static char *
choose_view (CkStatisticsPage *self, const CkStatistics *statistics)
{
  if (statistics == NULL)
    return g_strdup ("loading");

  return g_strdup (statistics->n_finished > 0 ? "content" : "empty");
}

static gboolean
has_form (CkStatisticsPage *self, const CkStatistics *statistics)
{
  return statistics != NULL && statistics->n_recent > 1;
}

static gboolean
has_openings (CkStatisticsPage *self, const CkStatistics *statistics)
{
  return statistics != NULL && statistics->openings->len > 0;
}

static gboolean
has_more_openings (CkStatisticsPage *self, const CkStatistics *statistics, gboolean shows_all)
{
  return statistics != NULL && statistics->openings->len > N_FIRST_OPENINGS && !shows_all;
}

static char *
describe_form (CkStatisticsPage *self, const CkStatistics *statistics)
{
  guint n_games = statistics != NULL ? statistics->n_recent : 0;
  guint counts[CK_N_SCORES] = { 0 };
  g_autofree char *scores = NULL;

  for (guint i = 0; i < n_games; i++)
    counts[statistics->recent[i].score]++;

  scores = ck_words_list_scores (counts);

  return g_markup_printf_escaped (
      /* Translators: %2$s is like “3 won, 1 drawn, 2 lost”. */
      ngettext ("The last %1$u game against the computer: %2$s",
                "The last %1$u games against the computer: %2$s", n_games),
      n_games, scores);
}

static void
show_openings (CkStatisticsPage *self)
{
  GArray *openings = self->statistics->openings;
  guint n_shown = self->shows_all_openings ? openings->len : MIN (openings->len, N_FIRST_OPENINGS);
  GtkListBoxRow *row;

  for (guint i = 0; i < n_shown; i++)
    {
      const CkNamedTally *opening = &g_array_index (openings, CkNamedTally, i);

      show_tally (self->openings, i, opening->name, &opening->tally);
    }

  while ((row = gtk_list_box_get_row_at_index (self->openings, (int) n_shown)) != NULL)
    gtk_list_box_remove (self->openings, GTK_WIDGET (row));
}

static void
on_all_openings_clicked (CkStatisticsPage *self)
{
  gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (self->openings, N_FIRST_OPENINGS - 1)));
  self->shows_all_openings = TRUE;
  show_openings (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWS_ALL_OPENINGS]);
}

static void
update (CkStatisticsPage *self)
{
  GPtrArray *games = ck_library_get_games (self->library);

  if (games == NULL || self->is_up_to_date)
    return;

  g_clear_pointer (&self->statistics, ck_statistics_free);
  self->statistics = ck_statistics_new (games, NULL);
  self->is_up_to_date = TRUE;

  for (CkLevel level = 0; level < CK_N_LEVELS; level++)
    show_tally (self->levels, level, ck_names_get_level (level), &self->statistics->levels[level]);

  show_figures (self);
  ck_form_chart_set_games (self->form_chart, self->statistics->recent, self->statistics->n_recent);
  show_openings (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATISTICS]);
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
ck_statistics_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkStatisticsPage *self = CK_STATISTICS_PAGE (object);

  switch (id)
    {
    case PROP_STATISTICS:
      g_value_set_pointer (value, self->statistics);
      break;
    case PROP_SHOWS_ALL_OPENINGS:
      g_value_set_boolean (value, self->shows_all_openings);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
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

  object_class->get_property = ck_statistics_page_get_property;
  object_class->set_property = ck_statistics_page_set_property;
  object_class->finalize = ck_statistics_page_finalize;
  widget_class->map = ck_statistics_page_map;

  properties[PROP_LIBRARY] =
      g_param_spec_object ("library", NULL, NULL, CK_TYPE_LIBRARY, CK_PARAM_GIVEN);
  properties[PROP_STATISTICS] = g_param_spec_pointer ("statistics", NULL, NULL, CK_PARAM_READ_ONLY);
  properties[PROP_SHOWS_ALL_OPENINGS] =
      g_param_spec_boolean ("shows-all-openings", NULL, NULL, FALSE, CK_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (CK_TYPE_FORM_CHART);
  gtk_widget_class_set_css_name (widget_class, "statistics");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/statistics/ck-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, levels);
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, form_chart);
  gtk_widget_class_bind_template_child (widget_class, CkStatisticsPage, openings);
  gtk_widget_class_bind_template_callback (widget_class, choose_view);
  gtk_widget_class_bind_template_callback (widget_class, describe_form);
  gtk_widget_class_bind_template_callback (widget_class, has_form);
  gtk_widget_class_bind_template_callback (widget_class, has_more_openings);
  gtk_widget_class_bind_template_callback (widget_class, has_openings);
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
