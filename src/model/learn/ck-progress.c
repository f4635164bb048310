/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-progress.h"

#include "model/learn/ck-progress-item.h"
#include "model/library/ck-json-file.h"
#include "rules/ck-fen.h"

/* A practised line is stored as a lesson that nobody has, since every released version keeps those.
 * It has no "state", which would count as a try at a puzzle. */
#define LINE_PREFIX "line/"

struct _CkProgress
{
  GObject parent_instance;

  CkJsonFile *file;
  gboolean is_loading;
  char *person;

  GPtrArray *items; /* the one that changed last is at the end */
  GHashTable *by_key;
  GPtrArray *unsaved_changes;
};

G_DEFINE_FINAL_TYPE (CkProgress, ck_progress, G_TYPE_OBJECT)

enum
{
  PROP_FAILURE = 1,
  PROP_PERSON,
};

static guint changed_signal;
static guint problem_signal;

static gpointer
read_item (JsonObject *object, GBytes *text, guint number, gpointer user_data)
{
  return ck_progress_item_read (object, text);
}

static const CkJsonFormat format = { "progress", "progress", TRUE, read_item,
                                     ck_progress_item_unref };

static const CkProgressItem *
find (CkProgress *self, const char *person, const char *id)
{
  g_autofree char *key = ck_progress_item_make_key (person, id);

  return g_hash_table_lookup (self->by_key, key);
}

static void
put_item (CkProgress *self, CkProgressItem *item)
{
  CkProgressItem *old = g_hash_table_lookup (self->by_key, item->key);

  g_hash_table_replace (self->by_key, (gpointer) item->key, item);
  g_ptr_array_add (self->items, item);

  if (old != NULL)
    g_ptr_array_remove (self->items, old);
}

static CkPuzzleState
read_puzzle_state (const CkProgressItem *item, const char *name)
{
  const char *state = ck_progress_item_get_text (item, name);

  if (g_strcmp0 (state, "solved") == 0)
    return CK_PUZZLE_SOLVED;

  return g_strcmp0 (state, "failed") == 0 ? CK_PUZZLE_FAILED : CK_PUZZLE_UNTRIED;
}

static gboolean
is_tried (const CkProgressItem *item)
{
  return read_puzzle_state (item, "state") != CK_PUZZLE_UNTRIED;
}

static gboolean
is_tried_by (const CkProgressItem *item, const char *person)
{
  return g_str_equal (item->person, person) && is_tried (item);
}

static guint
count_tried (CkProgress *self, const char *person)
{
  guint n_tried = 0;

  for (guint i = 0; i < self->items->len; i++)
    n_tried += is_tried_by (self->items->pdata[i], person);

  return n_tried;
}

/* The rating follows from first tries and their order, which later tries must not disturb. */
static CkProgressItem *
note_first_try (CkProgress *self, const CkProgressItem *item, const CkProgressItem *old)
{
  g_autoptr (JsonObject) facts = json_object_new ();

  json_object_set_string_member (facts, "first",
                                 ck_progress_item_get_text (is_tried (old) ? old : item, "state"));
  if (!is_tried (old))
    json_object_set_int_member (facts, "turn", count_tried (self, item->person) + 1);

  return ck_progress_item_amend (item, facts);
}

/* Lays the facts of a change over its item. Returns whether there is something to save. */
static gboolean
apply_change (CkProgress *self, const CkProgressItem *change)
{
  const CkProgressItem *old = g_hash_table_lookup (self->by_key, change->key);
  g_autoptr (CkProgressItem) item = NULL;

  if (old != NULL && old->solution != NULL && change->solution != NULL)
    return FALSE;

  item = ck_progress_item_amend (old != NULL ? old : change, change->facts);

  if (is_tried (change) && read_puzzle_state (old, "first") == CK_PUZZLE_UNTRIED)
    put_item (self, note_first_try (self, item, old));
  else
    put_item (self, g_steal_pointer (&item));

  return TRUE;
}

static CkLineState
get_line_state (const CkProgressItem *item)
{
  const char *state = ck_progress_item_get_text (item, "line");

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
  self->items = g_ptr_array_new_with_free_func (ck_progress_item_unref);
  g_hash_table_remove_all (self->by_key);

  for (guint i = 0; i < items->len; i++)
    if (n_to_forget[get_line_state (items->pdata[i])] > 0)
      n_to_forget[get_line_state (items->pdata[i])]--;
    else
      put_item (self, ck_progress_item_ref (items->pdata[i]));
}

static void
save (CkProgress *self)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  forget_old_lines (self);

  for (guint i = 0; i < self->items->len; i++)
    g_ptr_array_add (texts, g_bytes_ref (((CkProgressItem *) self->items->pdata[i])->text));

  ck_json_file_save (self->file, texts);
}

/* Takes the change. */
static void
make_change (CkProgress *self, CkProgressItem *change)
{
  g_ptr_array_add (self->unsaved_changes, change);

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

  self->items = g_ptr_array_new_with_free_func (ck_progress_item_unref);
  g_hash_table_remove_all (self->by_key);

  for (guint i = 0; i < content->items->len; i++)
    put_item (self, ck_progress_item_ref (content->items->pdata[i]));

  for (guint i = 0; i < earlier->len; i++)
    if (!g_hash_table_contains (self->by_key, ((CkProgressItem *) earlier->pdata[i])->key))
      {
        put_item (self, ck_progress_item_ref (earlier->pdata[i]));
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

static void
ck_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkProgress *self = CK_PROGRESS (object);

  if (id == PROP_FAILURE)
    g_value_set_string (value, ck_progress_get_failure (self));
  else if (id == PROP_PERSON)
    g_value_set_string (value, self->person);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_progress_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_PERSON);

  ck_progress_set_person (CK_PROGRESS (object), g_value_get_string (value));
}

static void
ck_progress_finalize (GObject *object)
{
  CkProgress *self = CK_PROGRESS (object);

  g_clear_object (&self->file);
  g_free (self->person);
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
  object_class->set_property = ck_progress_set_property;
  object_class->finalize = ck_progress_finalize;

  g_object_class_install_property (
      object_class, PROP_FAILURE,
      g_param_spec_string ("failure", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_PERSON,
      g_param_spec_string ("person", NULL, NULL, "",
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));

  changed_signal = g_signal_new ("changed", CK_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  problem_signal = g_signal_new ("problem", CK_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ck_progress_init (CkProgress *self)
{
  self->items = g_ptr_array_new_with_free_func (ck_progress_item_unref);
  self->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  self->unsaved_changes = g_ptr_array_new_with_free_func (ck_progress_item_unref);
  self->person = g_strdup ("");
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

const char *
ck_progress_get_person (CkProgress *self)
{
  return self->person;
}

void
ck_progress_set_person (CkProgress *self, const char *person)
{
  g_return_if_fail (CK_IS_PROGRESS (self) && person != NULL);

  if (g_str_equal (person, self->person))
    return;

  g_free (self->person);
  self->person = g_strdup (person);
  g_object_notify (G_OBJECT (self), "person");
  g_signal_emit (self, changed_signal, 0);
}

GStrv
ck_progress_list_people (CkProgress *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = self->items->len; i > 0; i--)
    {
      const CkProgressItem *item = self->items->pdata[i - 1];

      if (*item->person != '\0' && g_hash_table_add (seen, (gpointer) item->person))
        g_strv_builder_add (names, item->person);
    }

  return g_strv_builder_end (names);
}

gboolean
ck_progress_has_unnamed (CkProgress *self)
{
  for (guint i = 0; i < self->items->len; i++)
    if (*((const CkProgressItem *) self->items->pdata[i])->person == '\0')
      return TRUE;

  return FALSE;
}

void
ck_progress_claim_unnamed (CkProgress *self, const char *person)
{
  guint n_items = self->items->len;

  g_return_if_fail (ck_progress_is_loaded (self));

  for (guint i = 0; i < n_items; i++)
    {
      const CkProgressItem *item = self->items->pdata[i];

      if (*item->person == '\0' && find (self, person, item->id) == NULL)
        put_item (self, ck_progress_item_copy_for (item, person));
    }

  if (self->items->len == n_items)
    return;

  save (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ck_progress_is_lesson_done_by (CkProgress *self, const char *person, const char *id)
{
  return g_strcmp0 (ck_progress_item_get_text (find (self, person, id), "state"), "done") == 0;
}

gboolean
ck_progress_is_lesson_done (CkProgress *self, const char *id)
{
  return ck_progress_is_lesson_done_by (self, self->person, id);
}

void
ck_progress_finish_lesson (CkProgress *self, const char *id)
{
  g_return_if_fail (CK_IS_PROGRESS (self));

  if (!ck_progress_is_lesson_done (self, id))
    make_change (self, ck_progress_item_new (self->person, "lesson", id, "state", "done"));
}

char *
ck_progress_dup_puzzle_id (const CkPosition *start)
{
  g_autofree char *fen = ck_fen_to_string (start);

  if (start->variant == CK_VARIANT_ENGLISH)
    return g_steal_pointer (&fen);

  return g_strconcat (ck_variant_to_nick (start->variant), "/", fen, NULL);
}

CkPuzzleRecord
ck_progress_get_puzzle_record (CkProgress *self, const char *person, const char *id)
{
  const CkProgressItem *item = find (self, person, id);
  CkPuzzleState state = read_puzzle_state (item, "state");
  CkPuzzleState first = read_puzzle_state (item, "first");

  return (CkPuzzleRecord){ state, first != CK_PUZZLE_UNTRIED ? first : state,
                           ck_progress_item_get_number (item, "turn") };
}

CkPuzzleState
ck_progress_get_puzzle_state (CkProgress *self, const char *id)
{
  return read_puzzle_state (find (self, self->person, id), "state");
}

void
ck_progress_record_puzzle (CkProgress *self, const char *id, gboolean solved)
{
  g_return_if_fail (CK_IS_PROGRESS (self));

  make_change (self, ck_progress_item_new (self->person, "puzzle", id, "state",
                                           solved ? "solved" : "failed"));
}

gboolean
ck_progress_has_failed_in (CkProgress *self, CkVariant variant)
{
  g_autofree char *prefix = g_strconcat (ck_variant_to_nick (variant), "/", NULL);

  for (guint i = 0; i < self->items->len; i++)
    {
      const CkProgressItem *item = self->items->pdata[i];

      if (g_str_has_prefix (item->id, prefix) && g_str_equal (item->person, self->person) &&
          read_puzzle_state (item, "state") == CK_PUZZLE_FAILED)
        return TRUE;
    }

  return FALSE;
}

guint
ck_progress_count_tried_since (CkProgress *self, const char *id)
{
  const CkProgressItem *since = find (self, self->person, id);
  guint n_tried = 0;

  for (guint i = self->items->len; i > 0 && self->items->pdata[i - 1] != since; i--)
    n_tried += is_tried_by (self->items->pdata[i - 1], self->person);

  return n_tried;
}

gboolean
ck_progress_was_last_try_a_return (CkProgress *self)
{
  for (guint i = self->items->len; i > 0; i--)
    if (is_tried_by (self->items->pdata[i - 1], self->person))
      return ck_progress_item_get_number (self->items->pdata[i - 1], "turn") <
             count_tried (self, self->person);

  return FALSE;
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

  return get_line_state (find (self, self->person, id));
}

void
ck_progress_record_line (CkProgress *self, guint64 key, CkLineState state)
{
  g_autofree char *id = make_line_id (key);

  g_return_if_fail (CK_IS_PROGRESS (self) && state != CK_LINE_UNTRIED);

  if (state != ck_progress_get_line_state (self, key))
    make_change (self, ck_progress_item_new (self->person, "lesson", id, "line",
                                             state == CK_LINE_DONE ? "done" : "missed"));
}

void
ck_progress_add_missed_shot (CkProgress *self, const char *person, const CkGame *solution)
{
  g_autoptr (GString) moves = NULL;
  g_autofree char *id = NULL;

  g_return_if_fail (CK_IS_PROGRESS (self));
  g_return_if_fail (ck_game_get_length (solution) > 0);

  id = ck_progress_dup_puzzle_id (ck_game_get_start (solution));
  moves = g_string_new (NULL);

  for (guint ply = 0; ply < ck_game_get_length (solution); ply++)
    {
      if (ply > 0)
        g_string_append_c (moves, ' ');
      ck_move_append (ck_game_get_move (solution, ply), moves);
    }

  make_change (
      self, ck_progress_item_new (person, "puzzle", id,
                                  ck_progress_item_name_solution (ck_game_get_variant (solution)),
                                  moves->str));
}

GPtrArray *
ck_progress_list_missed_shots (CkProgress *self)
{
  GPtrArray *solutions = g_ptr_array_new ();

  for (guint i = 0; i < self->items->len; i++)
    {
      const CkProgressItem *item = self->items->pdata[i];

      if (item->solution != NULL && g_str_equal (item->person, self->person))
        g_ptr_array_add (solutions, item->solution);
    }

  return solutions;
}
