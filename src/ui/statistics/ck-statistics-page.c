/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statistics/ck-statistics-page.h"

#include "model/library/ck-library.h"
#include "ui/statistics/ck-statistics-view.h"

struct _CkStatisticsPage
{
  AdwBin parent_instance;

  CkLibrary *library;
  gboolean is_up_to_date;
};

G_DEFINE_FINAL_TYPE (CkStatisticsPage, ck_statistics_page, ADW_TYPE_BIN)

enum
{
  PROP_LIBRARY = 1,
};

static void
update (CkStatisticsPage *self)
{
  GPtrArray *games = ck_library_get_games (self->library);

  if (adw_bin_get_child (ADW_BIN (self)) == NULL)
    adw_bin_set_child (ADW_BIN (self), g_object_new (CK_TYPE_STATISTICS_VIEW, NULL));

  if (games != NULL && !self->is_up_to_date)
    ck_statistics_view_take (CK_STATISTICS_VIEW (adw_bin_get_child (ADW_BIN (self))),
                             ck_statistics_new (games));

  self->is_up_to_date = TRUE;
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
ck_statistics_page_dispose (GObject *object)
{
  g_clear_object (&CK_STATISTICS_PAGE (object)->library);

  G_OBJECT_CLASS (ck_statistics_page_parent_class)->dispose (object);
}

static void
ck_statistics_page_class_init (CkStatisticsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = ck_statistics_page_set_property;
  object_class->dispose = ck_statistics_page_dispose;
  GTK_WIDGET_CLASS (klass)->map = ck_statistics_page_map;

  g_object_class_install_property (
      object_class, PROP_LIBRARY,
      g_param_spec_object ("library", NULL, NULL, CK_TYPE_LIBRARY,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
ck_statistics_page_init (CkStatisticsPage *self)
{
}
