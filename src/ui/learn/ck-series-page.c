/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/ck-series-page.h"

#include "ui/common/ck-properties.h"
#include "ui/learn/ck-exercise-view.h"

typedef struct
{
  CkSeries *series;
} CkSeriesPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (CkSeriesPage, ck_series_page, CK_TYPE_SUBPAGE)

enum
{
  PROP_SERIES = 1,
};

static void
ck_series_page_closed (CkSubpage *page)
{
  ck_exercise_stop (ck_series_get_exercise (ck_series_page_get_series (CK_SERIES_PAGE (page))));
}

static void
ck_series_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_SERIES);

  g_value_set_object (value, ck_series_page_get_series (CK_SERIES_PAGE (object)));
}

static void
ck_series_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkSeriesPagePrivate *priv = ck_series_page_get_instance_private (CK_SERIES_PAGE (object));

  g_return_if_fail (id == PROP_SERIES);

  priv->series = g_value_dup_object (value);

  /* A series that never gives a title leaves the page its own. */
  g_object_bind_property (priv->series, "title", object, "title", G_BINDING_DEFAULT);
  g_object_bind_property (priv->series, "subtitle", object, "subtitle", G_BINDING_DEFAULT);
}

static void
ck_series_page_finalize (GObject *object)
{
  CkSeriesPagePrivate *priv = ck_series_page_get_instance_private (CK_SERIES_PAGE (object));

  g_clear_object (&priv->series);

  G_OBJECT_CLASS (ck_series_page_parent_class)->finalize (object);
}

static void
ck_series_page_class_init (CkSeriesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_series_page_get_property;
  object_class->set_property = ck_series_page_set_property;
  object_class->finalize = ck_series_page_finalize;
  CK_SUBPAGE_CLASS (klass)->closed = ck_series_page_closed;

  g_object_class_install_property (object_class, PROP_SERIES,
                                   g_param_spec_object ("series", NULL, NULL, CK_TYPE_SERIES,
                                                        CK_PARAM_GIVEN | G_PARAM_READABLE));

  g_type_ensure (CK_TYPE_EXERCISE_VIEW);
}

static void
ck_series_page_init (CkSeriesPage *self)
{
}

CkSeries *
ck_series_page_get_series (CkSeriesPage *self)
{
  return ((CkSeriesPagePrivate *) ck_series_page_get_instance_private (self))->series;
}
