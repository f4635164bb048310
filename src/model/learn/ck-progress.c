/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-progress.h"

#include "model/library/ck-json-file.h"
#include "rules/ck-fen.h"

/* A practised line is stored as a lesson that nobody has, since every released version keeps those.
 * It has no "state", which would count as a try at a puzzle. */
#define LINE_PREFIX "line/"

/* One lesson, puzzle or line. Its object is kept whole, so that members which are not known
 * survive. */
typedef struct
{
  char *key;
  JsonObject *object;
  GBytes *text;
  CkGame *solution; /* of a missed shot, or NULL */
} Item;

struct _CkProgress
{
  GObject parent_instance;

  CkJsonFile *file;
  gboolean is_loading;

  GPtrArray *items; /* the one that changed last is at the end */
  GHashTable *by_key;
  GPtrArray *unsaved_changes; /* of JsonObject */
};

G_DEFINE_FINAL_TYPE (CkProgress, ck_progress, G_TYPE_OBJECT)

enum
{
  PROP_FAILURE = 1,
};

static guint changed_signal;
static guint problem_signal;

static const char *
get_string (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_string (node) : NULL;
}

static const char *
get_key (JsonObject *object)
{
  const char *lesson = get_string (object, "lesson");

  return lesson != NULL ? lesson : get_string (object, "puzzle");
}

static CkGame *
read_solution (JsonObject *object)
{
  const char *fen = get_string (object, "puzzle");
  const char *moves = get_string (object, "solution");
  g_autoptr (CkGame) game = NULL;
  CkPosition start;

  if (fen == NULL || moves == NULL || !ck_fen_parse (fen, &start, NULL))
    return NULL;

  game = ck_game_new (&start);
  if (!ck_game_push_line (game, moves, NULL) || ck_game_get_length (game) == 0)
    return NULL;

  return g_steal_pointer (&game);
}

static Item *
item_new (JsonObject *object, GBytes *text)
{
  Item *item = g_rc_box_new (Item);

  item->key = g_strdup (get_key (object));
  item->object = json_object_ref (object);
  item->text = g_bytes_ref (text);
  item->solution = read_solution (object);

  return item;
}

static void
item_clear (gpointer data)
{
  Item *item = data;

  g_free (item->key);
  json_object_unref (item->object);
  g_bytes_unref (item->text);
  g_clear_pointer (&item->solution, ck_game_free);
}

static void
item_unref (gpointer item)
{
  g_rc_box_release_full (item, item_clear);
}

static gpointer
read_item (JsonObject *object, GBytes *text, guint number, gpointer user_data)
{
  Item *item;

  if (get_key (object) == NULL)
    return NULL;

  item = item_new (object, text);
  if (item->solution == NULL && json_object_has_member (object, "solution"))
    g_clear_pointer (&item, item_unref);

  return item;
}

static const CkJsonFormat format = { "progress", "progress", TRUE, read_item, item_unref };

static void
put_item (CkProgress *self, Item *item)
{
  Item *old = g_hash_table_lookup (self->by_key, item->key);

  g_hash_table_replace (self->by_key, item->key, item);
  g_ptr_array_add (self->items, item);

  if (old != NULL)
    g_ptr_array_remove (self->items, old);
}

static void
copy_member (JsonObject *from, const char *name, JsonNode *value, gpointer to)
{
  json_object_set_member (to, name, json_node_copy (value));
}

/* Lays the members of a change over its item. Returns whether there is something to save. */
static gboolean
apply_change (CkProgress *self, JsonObject *change)
{
  Item *old = g_hash_table_lookup (self->by_key, get_key (change));
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autoptr (GBytes) text = NULL;
  char *json;

  if (old != NULL && old->solution != NULL && json_object_has_member (change, "solution"))
    return FALSE;

  if (old != NULL)
    json_object_foreach_member (old->object, copy_member, object);
  json_object_foreach_member (change, copy_member, object);

  json = json_to_string (node, FALSE);
  text = g_bytes_new_take (json, strlen (json));
  put_item (self, item_new (object, text));

  return TRUE;
}

static CkLineState
get_line_state (const Item *item)
{
  const char *state = item != NULL ? get_string (item->object, "line") : NULL;

  if (g_strcmp0 (state, "done") == 0)
    return CK_LINE_DONE;

  return g_strcmp0 (state, "missed") == 0 ? CK_LINE_MISSED : CK_LINE_UNTRIED;
}

static void
forget_old_lines (CkProgress *self)
{
  guint n_lines[CK_LINE_DONE + 1] = { 0 };
  guint n_to_forget[CK_LINE_DONE + 1] = { 0 };
  g_autoptr (GPtrArray) items = NULL;
  guint excess;

  for (guint i = 0; i < self->items->len; i++)
    n_lines[get_line_state (self->items->pdata[i])]++;

  if (n_lines[CK_LINE_DONE] + n_lines[CK_LINE_MISSED] <= CK_PROGRESS_MAX_LINES)
    return;

  excess = n_lines[CK_LINE_DONE] + n_lines[CK_LINE_MISSED] - CK_PROGRESS_MAX_LINES;
  n_to_forget[CK_LINE_DONE] = MIN (excess, n_lines[CK_LINE_DONE]);
  n_to_forget[CK_LINE_MISSED] = excess - n_to_forget[CK_LINE_DONE];

  items = self->items;
  self->items = g_ptr_array_new_with_free_func (item_unref);
  g_hash_table_remove_all (self->by_key);

  for (guint i = 0; i < items->len; i++)
    if (n_to_forget[get_line_state (items->pdata[i])] > 0)
      n_to_forget[get_line_state (items->pdata[i])]--;
    else
      put_item (self, g_rc_box_acquire (items->pdata[i]));
}

static void
save (CkProgress *self)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  forget_old_lines (self);

  for (guint i = 0; i < self->items->len; i++)
    g_ptr_array_add (texts, g_bytes_ref (((Item *) self->items->pdata[i])->text));

  ck_json_file_save (self->file, texts);
}

static void
change_item (CkProgress *self, const char *kind, const char *key, const char *name, const char *to)
{
  g_autoptr (JsonObject) change = json_object_new ();

  json_object_set_string_member (change, kind, key);
  json_object_set_string_member (change, name, to);

  g_ptr_array_add (self->unsaved_changes, json_object_ref (change));

  if (!ck_progress_is_loaded (self))
    {
      ck_progress_load (self);
    }
  else if (apply_change (self, change))
    {
      save (self);
      g_signal_emit (self, changed_signal, 0);
    }
}

static void
on_saved (CkProgress *self)
{
  g_ptr_array_set_size (self->unsaved_changes, 0);
}

/* Progress is never taken away, so whatever the file lacks is put back. */
static void
on_loaded (CkProgress *self, const CkJsonContent *content)
{
  g_autoptr (GPtrArray) earlier = g_steal_pointer (&self->items);
  gboolean needs_saving = FALSE;

  self->items = g_ptr_array_new_with_free_func (item_unref);
  g_hash_table_remove_all (self->by_key);

  for (guint i = 0; i < content->items->len; i++)
    put_item (self, g_rc_box_acquire (content->items->pdata[i]));

  for (guint i = 0; i < earlier->len; i++)
    if (!g_hash_table_contains (self->by_key, ((Item *) earlier->pdata[i])->key))
      {
        put_item (self, g_rc_box_acquire (earlier->pdata[i]));
        needs_saving = TRUE;
      }

  for (guint i = 0; i < self->unsaved_changes->len; i++)
    needs_saving |= apply_change (self, self->unsaved_changes->pdata[i]);

  if (needs_saving)
    save (self);

  g_signal_emit (self, changed_signal, 0);
}

static void
on_failure_changed (CkProgress *self)
{
  g_object_notify (G_OBJECT (self), "failure");
}

static void
on_problem (CkProgress *self, const char *message)
{
  g_signal_emit (self, problem_signal, 0, message);
}

static const char *
get_state (CkProgress *self, const char *key)
{
  Item *item = g_hash_table_lookup (self->by_key, key);

  return item != NULL ? get_string (item->object, "state") : NULL;
}

static void
ck_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_FAILURE);

  g_value_set_string (value, ck_progress_get_failure (CK_PROGRESS (object)));
}

static void
ck_progress_finalize (GObject *object)
{
  CkProgress *self = CK_PROGRESS (object);

  g_clear_object (&self->file);
  g_clear_pointer (&self->by_key, g_hash_table_unref);
  g_clear_pointer (&self->items, g_ptr_array_unref);
  g_clear_pointer (&self->unsaved_changes, g_ptr_array_unref);

  G_OBJECT_CLASS (ck_progress_parent_class)->finalize (object);
}

static void
ck_progress_class_init (CkProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_progress_get_property;
  object_class->finalize = ck_progress_finalize;

  g_object_class_install_property (
      object_class, PROP_FAILURE,
      g_param_spec_string ("failure", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  changed_signal = g_signal_new ("changed", CK_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  problem_signal = g_signal_new ("problem", CK_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ck_progress_init (CkProgress *self)
{
  self->items = g_ptr_array_new_with_free_func (item_unref);
  self->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  self->unsaved_changes = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
}

CkProgress *
ck_progress_new (const char *folder)
{
  CkProgress *self = g_object_new (CK_TYPE_PROGRESS, NULL);

  self->file = ck_json_file_new (folder, &format, NULL);
  g_signal_connect_object (self->file, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->file, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->file, "notify::failure", G_CALLBACK (on_failure_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->file, "problem", G_CALLBACK (on_problem), self, G_CONNECT_SWAPPED);

  return self;
}

void
ck_progress_load (CkProgress *self)
{
  g_return_if_fail (CK_IS_PROGRESS (self));

  if (self->is_loading)
    return;

  self->is_loading = TRUE;
  ck_json_file_sync (self->file);
}

gboolean
ck_progress_is_loaded (CkProgress *self)
{
  return ck_json_file_is_loaded (self->file);
}

void
ck_progress_flush (CkProgress *self)
{
  g_return_if_fail (CK_IS_PROGRESS (self));

  if (self->is_loading)
    ck_json_file_flush (self->file);
}

const char *
ck_progress_get_failure (CkProgress *self)
{
  return ck_json_file_get_failure (self->file);
}

gboolean
ck_progress_is_lesson_done (CkProgress *self, const char *id)
{
  return g_strcmp0 (get_state (self, id), "done") == 0;
}

void
ck_progress_finish_lesson (CkProgress *self, const char *id)
{
  g_return_if_fail (CK_IS_PROGRESS (self));

  if (!ck_progress_is_lesson_done (self, id))
    change_item (self, "lesson", id, "state", "done");
}

CkPuzzleState
ck_progress_get_puzzle_state (CkProgress *self, const char *fen)
{
  const char *state = get_state (self, fen);

  if (g_strcmp0 (state, "solved") == 0)
    return CK_PUZZLE_SOLVED;

  return g_strcmp0 (state, "failed") == 0 ? CK_PUZZLE_FAILED : CK_PUZZLE_UNTRIED;
}

void
ck_progress_record_puzzle (CkProgress *self, const char *fen, gboolean solved)
{
  g_return_if_fail (CK_IS_PROGRESS (self));

  change_item (self, "puzzle", fen, "state", solved ? "solved" : "failed");
}

guint
ck_progress_count_tried_since (CkProgress *self, const char *fen)
{
  guint n_tried = 0;

  for (guint i = self->items->len; i > 0; i--)
    {
      const Item *item = self->items->pdata[i - 1];

      if (g_str_equal (item->key, fen))
        break;
      if (ck_progress_get_puzzle_state (self, item->key) != CK_PUZZLE_UNTRIED)
        n_tried++;
    }

  return n_tried;
}

static char *
make_line_id (guint64 key)
{
  return g_strdup_printf (LINE_PREFIX "%016" G_GINT64_MODIFIER "x", key);
}

CkLineState
ck_progress_get_line_state (CkProgress *self, guint64 key)
{
  g_autofree char *id = make_line_id (key);

  return get_line_state (g_hash_table_lookup (self->by_key, id));
}

void
ck_progress_record_line (CkProgress *self, guint64 key, CkLineState state)
{
  g_autofree char *id = make_line_id (key);

  g_return_if_fail (CK_IS_PROGRESS (self) && state != CK_LINE_UNTRIED);

  if (state != ck_progress_get_line_state (self, key))
    change_item (self, "lesson", id, "line", state == CK_LINE_DONE ? "done" : "missed");
}

void
ck_progress_add_missed_shot (CkProgress *self, const CkGame *solution)
{
  g_autoptr (GString) moves = NULL;
  g_autofree char *fen = NULL;

  g_return_if_fail (CK_IS_PROGRESS (self));
  g_return_if_fail (ck_game_get_length (solution) > 0);

  fen = ck_fen_to_string (ck_game_get_start (solution));
  moves = g_string_new (NULL);

  for (guint ply = 0; ply < ck_game_get_length (solution); ply++)
    {
      if (ply > 0)
        g_string_append_c (moves, ' ');
      ck_move_append (ck_game_get_move (solution, ply), moves);
    }

  change_item (self, "puzzle", fen, "solution", moves->str);
}

GPtrArray *
ck_progress_list_missed_shots (CkProgress *self)
{
  GPtrArray *solutions = g_ptr_array_new ();

  for (guint i = 0; i < self->items->len; i++)
    {
      const Item *item = self->items->pdata[i];

      if (item->solution != NULL)
        g_ptr_array_add (solutions, item->solution);
    }

  return solutions;
}
