/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-course.h"
#include "model/learn/ck-puzzle-set.h"

G_BEGIN_DECLS

#define CK_TYPE_TOPIC (ck_topic_get_type ())

/* Something that the Learn page offers, and how far the player has got with it. It follows the
 * progress.
 *
 * Read-only properties: "caption", "title", "standing" and "detail" (plain text), "fraction",
 * "done", "empty" and "picture" (const CkTopicPicture *). */
G_DECLARE_FINAL_TYPE (CkTopic, ck_topic, CK, TOPIC, GObject)

typedef struct
{
  CkPosition position;
  CkSide bottom;
} CkTopicPicture;

CkTopic *ck_topic_new_for_lesson (const CkLesson *lesson, CkProgress *progress);
CkTopic *ck_topic_new_for_course (const CkCourse *course, CkProgress *progress);
/* Counts the lessons on the rule sets other than English. */
CkTopic *ck_topic_new_for_rule_sets (CkProgress *progress);
CkTopic *ck_topic_new_for_set (CkPuzzleSet set, GPtrArray *built_in, CkProgress *progress);
/* These two stand for all lessons and all puzzles, and show the one that comes next. */
CkTopic *ck_topic_new_for_next_lesson (CkProgress *progress);
CkTopic *ck_topic_new_for_next_puzzle (GPtrArray *built_in, CkProgress *progress);

/* What to open: the lesson or, if that is NULL, the set among those puzzles. */
const CkLesson *ck_topic_get_lesson (CkTopic *self);
CkPuzzleSet ck_topic_get_set (CkTopic *self);
GPtrArray *ck_topic_get_built_in (CkTopic *self);
/* To another of the same kind, such as the next day's. */
void ck_topic_change_set (CkTopic *self, CkPuzzleSet set);

G_END_DECLS
