/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-judgement.h"
#include "model/learn/ck-course.h"

G_BEGIN_DECLS

/* The reasons of a review, in groups that one lesson teaches. The plainest come first. */
typedef enum
{
  CK_MISTAKE_GIFT,
  CK_MISTAKE_SHOT,
  CK_MISTAKE_MISSED_GAIN,
  CK_MISTAKE_TRAP,
  CK_MISTAKE_FORK,
  CK_MISTAKE_KINGS,
  CK_MISTAKE_ROOM,
  CK_MISTAKE_TRADE,
  CK_MISTAKE_LOST_WIN,
  CK_MISTAKE_SLOW_HARM,
  CK_N_MISTAKE_KINDS
} CkMistakeKind;

/* Whatever its verdict. */
CkMistakeKind ck_mistake_kind_for_judgement (const CkJudgement *judgement);

/* Plain text, translated. */
const char *ck_mistake_kind_get_name (CkMistakeKind kind);
const char *ck_mistake_kind_get_explanation (CkMistakeKind kind);

const CkLesson *ck_mistake_kind_get_lesson (CkMistakeKind kind);
/* An index into ck_puzzle_get_themes (). */
int ck_mistake_kind_get_theme (CkMistakeKind kind);

G_END_DECLS
