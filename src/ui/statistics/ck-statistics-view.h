/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/library/ck-statistics.h"

G_BEGIN_DECLS

#define CK_TYPE_STATISTICS_VIEW (ck_statistics_view_get_type ())

/* The content of the Statistics page. It shows a spinner until it is given statistics. */
G_DECLARE_FINAL_TYPE (CkStatisticsView, ck_statistics_view, CK, STATISTICS_VIEW, AdwBin)

void ck_statistics_view_take (CkStatisticsView *self, CkStatistics *statistics);

G_END_DECLS
