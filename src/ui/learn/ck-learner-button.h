/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/ck-progress.h"
#include "model/library/ck-library.h"

G_BEGIN_DECLS

#define CK_TYPE_LEARNER_BUTTON (ck_learner_button_get_type ())

/* Says who is learning, and has a menu of the other people. It hides while no name is known. */
G_DECLARE_FINAL_TYPE (CkLearnerButton, ck_learner_button, CK, LEARNER_BUTTON, AdwBin)

/* Call it once. */
void ck_learner_button_follow (CkLearnerButton *self, CkProgress *progress, CkLibrary *library);

G_END_DECLS
