/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "rules/ck-game.h"

G_BEGIN_DECLS

/* What progress.json says of one person and one lesson, puzzle or line. It never changes, and keeps
 * its JSON whole, so that members which are not known survive. */
typedef struct
{
  const char *key; /* in the file, where each comes once */
  const char *person;
  const char *id;    /* of the lesson, line or puzzle */
  JsonObject *facts; /* the stored object itself, or the one that it wraps */
  JsonObject *stored;
  GBytes *text;
  CkGame *solution; /* of a missed shot, or NULL */
} CkProgressItem;

char *ck_progress_item_make_key (const char *person, const char *id);
/* The member that holds the moves of a missed shot. */
const char *ck_progress_item_name_solution (CkVariant variant);

/* NULL if the object is damaged. */
CkProgressItem *ck_progress_item_read (JsonObject *stored, GBytes *text);
/* An item that says one thing. The kind is "lesson" or "puzzle". */
CkProgressItem *ck_progress_item_new (const char *person,
                                      const char *kind,
                                      const char *id,
                                      const char *name,
                                      const char *value);
CkProgressItem *ck_progress_item_copy_for (const CkProgressItem *self, const char *person);
/* A copy with these facts laid over its own. */
CkProgressItem *ck_progress_item_amend (const CkProgressItem *self, JsonObject *facts);
CkProgressItem *ck_progress_item_ref (CkProgressItem *self);
void ck_progress_item_unref (gpointer self);

/* NULL or 0 if there is no such fact, or no item. */
const char *ck_progress_item_get_text (const CkProgressItem *self, const char *name);
gint64 ck_progress_item_get_number (const CkProgressItem *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkProgressItem, ck_progress_item_unref)

G_END_DECLS
