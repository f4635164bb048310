/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/master/ck-network.h"

G_BEGIN_DECLS

/* A quiet position of a game, and what a search made of it. A file of games is an array of these,
 * in the order of play and the machine's own byte order. */
typedef struct
{
  CkSquares pieces[CK_N_SIDES];
  CkSquares kings;
  gint32 score; /* for the side to move */
  guint8 turn;
  guint8 variant;
  guint16 is_last; /* what follows in the file does not follow from it by best play */
} CkSample;

/* A position and what the network should say of it: from -1 for a loss to 1 for a win. */
typedef struct
{
  CkPosition position;
  float target;
} CkExample;

float ck_score_to_value (float score);

/* Adds a file's samples to an array of CkExample. Each target blends its own score with those that
 * follow, up to the result: foresight is the weight of all that follow. */
gboolean ck_examples_load (GArray *examples, const char *path, float foresight, GError **error);

G_END_DECLS
