/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/mistakes/ck-review-queue.h"

G_BEGIN_DECLS

#define CK_TYPE_MISTAKE_GROUP (ck_mistake_group_get_type ())

/* The kinds of mistake that a person makes most. It hides unless they have a game to count. */
G_DECLARE_FINAL_TYPE (CkMistakeGroup, ck_mistake_group, CK, MISTAKE_GROUP, AdwPreferencesGroup)

/* Once, before the first count. */
void ck_mistake_group_set_queue (CkMistakeGroup *self, CkReviewQueue *queue);
/* It shows the answer a moment later. The person is NULL for nobody. */
void ck_mistake_group_count (CkMistakeGroup *self,
                             GPtrArray *games,
                             const char *person,
                             CkVariant variant);

G_END_DECLS
