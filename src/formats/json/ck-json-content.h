/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/json/ck-json-scanner.h"

G_BEGIN_DECLS

/* The text of a stored file: {"version": 1, MEMBER: ITEM} or {"version": 1, MEMBER: [ITEM, …]},
 * in which each item is an object. Nothing here touches a disk. */

#define CK_JSON_VERSION 1

/* Makes a value of an item, or returns NULL if the object is not a whole and valid one. The text is
 * the object's own, and may be kept. Items are numbered from 1. */
typedef gpointer (*CkJsonItemFunc) (JsonObject *object,
                                    GBytes *text,
                                    guint number,
                                    gpointer user_data);

typedef struct
{
  const char *name;   /* of the file, without ".json" */
  const char *member; /* that holds the items */
  gboolean is_list;
  CkJsonItemFunc read_item;
  GDestroyNotify free_item;
  const char *(*get_id) (gpointer item); /* if no two items may have the same; or NULL */
} CkJsonFormat;

typedef enum
{
  CK_JSON_SOUND,
  CK_JSON_ABSENT,
  CK_JSON_DAMAGED, /* the items are those that could be saved from it */
  CK_JSON_NEWER,   /* nothing was read */
} CkJsonCondition;

typedef struct
{
  CkJsonCondition condition;
  GPtrArray *items;   /* what read_item made */
  GPtrArray *texts;   /* the GBytes that it made them of */
  GPtrArray *members; /* the other members, each a string such as "\"name\": 1" */
  GHashTable *by_id;  /* the items, if the format has ids; it owns nothing */
} CkJsonContent;

/* NULL bytes, for a file that does not exist, make an empty content. */
CkJsonContent *ck_json_content_read (const CkJsonFormat *format, GBytes *bytes, gpointer user_data);
/* Searches any text for whole items. */
CkJsonContent *
ck_json_content_salvage (const CkJsonFormat *format, GBytes *bytes, gpointer user_data);
void ck_json_content_free (CkJsonContent *content);

/* The arrays are as in a CkJsonContent. Unless the format is a list, the first text is the only
 * one. */
GBytes *ck_json_content_write (const CkJsonFormat *format, GPtrArray *texts, GPtrArray *members);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkJsonContent, ck_json_content_free)

G_END_DECLS
