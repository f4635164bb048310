/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_PEOPLE_GROUP (ck_people_group_get_type ())

/* The array of CkStandings that is its property "standings". A row activates the action
 * "statistics.show-person" with the name. */
G_DECLARE_FINAL_TYPE (CkPeopleGroup, ck_people_group, CK, PEOPLE_GROUP, AdwPreferencesGroup)

/* The name, or a word for whoever gave none. */
const char *ck_get_person_title (const char *person);

G_END_DECLS
