/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_RATING_GROUP (ck_rating_group_get_type ())

/* The rating of the person whose CkStatistics are its property "statistics". */
G_DECLARE_FINAL_TYPE (CkRatingGroup, ck_rating_group, CK, RATING_GROUP, AdwPreferencesGroup)

G_END_DECLS
