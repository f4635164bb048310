/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-progress-item.h"

#include "rules/ck-fen.h"

static JsonNode *
get_member (JsonObject *object, const char *name, GType type)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

static const char *
get_string (JsonObject *object, const char *name)
{
  JsonNode *node = get_member (object, name, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : NULL;
}

static const char *
get_id (JsonObject *object)
{
  const char *lesson = get_string (object, "lesson");

  return lesson != NULL ? lesson : get_string (object, "puzzle");
}

/* Version 1.0 takes a "solution" that is not legal in English for damage. */
const char *
ck_progress_item_name_solution (CkVariant variant)
{
  return variant == CK_VARIANT_ENGLISH ? "solution" : "shot";
}

/* Returns FALSE for damage. A shot in a rule set that this build lacks is none, and is only kept.
 */
static gboolean
read_solution (JsonObject *facts, CkGame **solution)
{
  const char *id = get_string (facts, "puzzle");
  const char *slash = id != NULL ? strchr (id, '/') : NULL;
  g_autofree char *nick = slash != NULL ? g_strndup (id, slash - id) : NULL;
  CkVariant variant = CK_VARIANT_ENGLISH;
  const char *moves;
  CkPosition start;

  if ((nick != NULL && !ck_variant_from_nick (nick, &variant)) ||
      !json_object_has_member (facts, ck_progress_item_name_solution (variant)))
    return TRUE;

  moves = get_string (facts, ck_progress_item_name_solution (variant));
  if (id == NULL || moves == NULL ||
      !ck_fen_parse (variant, slash != NULL ? slash + 1 : id, &start, NULL))
    return FALSE;

  *solution = ck_game_new (&start);

  return ck_game_push_line (*solution, moves, NULL) && ck_game_get_length (*solution) > 0;
}

static void
copy_member (JsonObject *from, const char *name, JsonNode *value, gpointer to)
{
  json_object_set_member (to, name, json_node_copy (value));
}

static JsonObject *
copy_object (JsonObject *object)
{
  JsonObject *copy = json_object_new ();

  json_object_foreach_member (object, copy_member, copy);

  return copy;
}

static CkProgressItem *
from_object (JsonObject *stored)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), stored);
  char *json = json_to_string (node, FALSE);
  g_autoptr (GBytes) text = g_bytes_new_take (json, strlen (json));

  return ck_progress_item_read (stored, text);
}

static void
clear (gpointer data)
{
  CkProgressItem *self = data;

  json_object_unref (self->stored);
  g_bytes_unref (self->text);
  g_clear_pointer (&self->solution, ck_game_free);
}

char *
ck_progress_item_make_key (const char *person, const char *id)
{
  g_autofree char *escaped = *person != '\0' ? g_uri_escape_string (person, NULL, TRUE) : NULL;

  return escaped != NULL ? g_strconcat ("person/", escaped, "/", id, NULL) : g_strdup (id);
}

CkProgressItem *
ck_progress_item_read (JsonObject *stored, GBytes *text)
{
  g_autoptr (CkProgressItem) self = g_atomic_rc_box_new0 (CkProgressItem);
  JsonNode *wrapped = get_member (stored, "item", JSON_TYPE_OBJECT);
  const char *person = get_string (stored, "person");
  gboolean is_named = wrapped != NULL && person != NULL;

  self->stored = json_object_ref (stored);
  self->text = g_bytes_ref (text);
  self->facts = is_named ? json_node_get_object (wrapped) : stored;
  self->person = is_named ? person : "";
  self->key = get_id (stored);
  self->id = get_id (self->facts);

  if (self->key == NULL || self->id == NULL || !read_solution (self->facts, &self->solution))
    return NULL;

  return g_steal_pointer (&self);
}

/* Version 1.0 knows no people, and keeps only one item for each lesson or puzzle. So a named
 * person's is wrapped in a lesson that nobody has, which it keeps and takes no notice of. */
static CkProgressItem *
from_facts (const char *person, JsonObject *facts)
{
  g_autofree char *key = ck_progress_item_make_key (person, get_id (facts));
  g_autoptr (JsonObject) wrapper = json_object_new ();

  json_object_set_string_member (wrapper, "lesson", key);
  json_object_set_string_member (wrapper, "person", person);
  json_object_set_object_member (wrapper, "item", json_object_ref (facts));

  return from_object (*person != '\0' ? wrapper : facts);
}

CkProgressItem *
ck_progress_item_new (const char *person,
                      const char *kind,
                      const char *id,
                      const char *name,
                      const char *value)
{
  g_autoptr (JsonObject) facts = json_object_new ();

  json_object_set_string_member (facts, kind, id);
  json_object_set_string_member (facts, name, value);

  return from_facts (person, facts);
}

CkProgressItem *
ck_progress_item_copy_for (const CkProgressItem *self, const char *person)
{
  return from_facts (person, self->facts);
}

CkProgressItem *
ck_progress_item_amend (const CkProgressItem *self, JsonObject *facts)
{
  g_autoptr (JsonObject) amended = copy_object (self->facts);
  g_autoptr (JsonObject) wrapper = NULL;

  json_object_foreach_member (facts, copy_member, amended);

  if (self->facts == self->stored)
    return from_object (amended);

  wrapper = copy_object (self->stored);
  json_object_set_object_member (wrapper, "item", json_object_ref (amended));

  return from_object (wrapper);
}

CkProgressItem *
ck_progress_item_ref (CkProgressItem *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ck_progress_item_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
ck_progress_item_get_text (const CkProgressItem *self, const char *name)
{
  return self != NULL ? get_string (self->facts, name) : NULL;
}

gint64
ck_progress_item_get_number (const CkProgressItem *self, const char *name)
{
  JsonNode *node = self != NULL ? get_member (self->facts, name, G_TYPE_INT64) : NULL;

  return node != NULL ? json_node_get_int (node) : 0;
}
