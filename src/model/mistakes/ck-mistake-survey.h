/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/mistakes/ck-mistake-ranking.h"

G_BEGIN_DECLS

#define CK_SURVEY_MAX_REVIEWED 50
#define CK_SURVEY_MAX_UNREVIEWED 10

/* One person's mistakes and blunders in their latest finished games of one rule set that have a
 * whole review. Derived from the notes, and never stored. */
typedef struct
{
  CkMistakeRanking ranking;
  /* The ids of the latest games that would count if they had one, newest first. NULL follows. */
  GPtrArray *unreviewed;
} CkMistakeSurvey;

/* Reads the notes, as they are now, off the main thread. The games are as ck_library_get_games ()
 * gives them, and the person is as in ck-people.h. */
void ck_mistake_survey_async (GPtrArray *games,
                              const char *person,
                              CkVariant variant,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
/* NULL if it was cancelled: then user_data may be gone. */
CkMistakeSurvey *ck_mistake_survey_finish (GAsyncResult *result);
void ck_mistake_survey_free (CkMistakeSurvey *survey);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkMistakeSurvey, ck_mistake_survey_free)

G_END_DECLS
