/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_STATISTICS_PAGE (ck_statistics_page_get_type ())

/* The statistics of everyone or of one person, from its construct properties "library",
 * "progress" and "review-queue". It counts only while it is shown, and opens on the rule set whose
 * nick is its property "variant", if that has been played. */
G_DECLARE_FINAL_TYPE (CkStatisticsPage, ck_statistics_page, CK, STATISTICS_PAGE, AdwBin)

G_END_DECLS
