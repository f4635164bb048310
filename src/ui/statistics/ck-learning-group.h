/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_LEARNING_GROUP (ck_learning_group_get_type ())

/* The lessons and puzzles of the CkLearnerSummary that is its property "summary". */
G_DECLARE_FINAL_TYPE (CkLearningGroup, ck_learning_group, CK, LEARNING_GROUP, AdwPreferencesGroup)

G_END_DECLS
