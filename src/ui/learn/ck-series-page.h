/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-series.h"
#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

#define CK_TYPE_SERIES_PAGE (ck_series_page_get_type ())

/* A page that shows a series, and stops it when it is left. A subclass's template binds a
 * CkExerciseView to it.
 *
 * Construct-only property "series", which starts once the page is made. */
G_DECLARE_DERIVABLE_TYPE (CkSeriesPage, ck_series_page, CK, SERIES_PAGE, CkSubpage)

struct _CkSeriesPageClass
{
  CkSubpageClass parent_class;
};

CkSeries *ck_series_page_get_series (CkSeriesPage *self);

G_END_DECLS
