/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/ck-study.h"

G_BEGIN_DECLS

/* What the study board says, as plain text. */

/* Of the move that is being talked about. Without a title, the coach has nothing to say. */
typedef struct
{
  const char *title;
  gboolean has_verdict;
  CkVerdict verdict;
  char *move;
  char *sentence;
  const char *proof; /* the result, where it is no estimate */
  char *line;
} CkCoachWords;

void ck_study_get_coach_words (CkStudy *study, CkCoachWords *words);
void ck_coach_words_clear (CkCoachWords *words);

char *ck_study_dup_title (CkStudy *study);
/* NULL if there is nothing to add. */
char *ck_study_dup_subtitle (CkStudy *study);
/* "You", a name, or else the side. */
char *ck_study_dup_player (CkStudy *study, CkSide side);
/* How the game or the line ends, if the cursor is there; or NULL. */
char *ck_study_dup_ending (CkStudy *study);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkCoachWords, ck_coach_words_clear)

G_END_DECLS
