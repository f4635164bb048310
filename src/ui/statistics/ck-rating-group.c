/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/statistics/ck-rating-group.h"

#include <glib/gi18n.h>

#include "model/ck-names.h"
#include "ui/common/ck-properties.h"
#include "ui/statistics/ck-rating-chart.h"

struct _CkRatingGroup
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *card;
  GtkLabel *number;
  GtkLabel *place;
  CkRatingChart *chart;
};

G_DEFINE_FINAL_TYPE (CkRatingGroup, ck_rating_group, ADW_TYPE_PREFERENCES_GROUP)

enum
{
  PROP_STATISTICS = 1,
};

/* A rating this near to a level's scores 43% to 57% against it. */
#define NEAR_POINTS 50

static char *
describe_place (int points)
{
  CkLevel next = 0;

  while (next < CK_LEVEL_MASTER && ck_rating_of_level (next) + NEAR_POINTS < points)
    next++;

  if (points >= ck_rating_of_level (next) - NEAR_POINTS)
    /* Translators: in these three, of a person's rating, each %s is a level such as “Hard”. */
    return g_strdup_printf (_ ("About as strong as %s"), ck_names_get_level (next));
  if (next == CK_LEVEL_EASY)
    return g_strdup_printf (_ ("On the way to %s"), ck_names_get_level (next));

  return g_strdup_printf (_ ("Between %1$s and %2$s"), ck_names_get_level (next - 1),
                          ck_names_get_level (next));
}

static void
show (CkRatingGroup *self, const CkStatistics *statistics)
{
  gboolean is_rated = statistics->rating_steps->len > 0;
  int points = ck_rating_round (statistics->rating);
  g_autofree char *number = g_strdup_printf ("%d", points);
  g_autofree char *place = is_rated ? describe_place (points) : g_strdup (_ ("No rating yet"));
  /* Translators: “Rating 850. On the way to Easy” */
  g_autofree char *name = g_strdup_printf (_ ("Rating %1$d. %2$s"), points, place);

  gtk_label_set_text (self->number, number);
  gtk_label_set_text (self->place, place);
  gtk_widget_set_visible (GTK_WIDGET (self->number), is_rated);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), is_rated);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  is_rated ? name : place, -1);

  if (is_rated)
    ck_rating_chart_set_steps (self->chart, statistics->rating_steps);
}

static void
ck_rating_group_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_STATISTICS);

  if (g_value_get_pointer (value) != NULL)
    show (CK_RATING_GROUP (object), g_value_get_pointer (value));
}

static void
ck_rating_group_class_init (CkRatingGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = ck_rating_group_set_property;
  ck_class_install_data (klass, PROP_STATISTICS, "statistics");

  g_type_ensure (CK_TYPE_RATING_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/statistics/ck-rating-group.ui");
  gtk_widget_class_bind_template_child (widget_class, CkRatingGroup, card);
  gtk_widget_class_bind_template_child (widget_class, CkRatingGroup, number);
  gtk_widget_class_bind_template_child (widget_class, CkRatingGroup, place);
  gtk_widget_class_bind_template_child (widget_class, CkRatingGroup, chart);
}

static void
ck_rating_group_init (CkRatingGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
