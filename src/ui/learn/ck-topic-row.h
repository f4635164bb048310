/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/ck-topic.h"

G_BEGIN_DECLS

#define CK_TYPE_TOPIC_ROW (ck_topic_row_get_type ())

/* Stands for a lesson, with a picture and a mark once it is done; for an article; or for a set of
 * puzzles, with how many are solved. */
G_DECLARE_FINAL_TYPE (CkTopicRow, ck_topic_row, CK, TOPIC_ROW, AdwActionRow)

/* The subtitle may be NULL. */
GtkWidget *ck_topic_row_new (CkTopic *topic, const char *subtitle);
CkTopic *ck_topic_row_get_topic (CkTopicRow *self);

/* A label that says how much of a topic is done. */
GtkWidget *ck_topic_count_new (CkTopic *topic);

G_END_DECLS
