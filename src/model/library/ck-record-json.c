/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-record-json.h"

#include "rules/ck-fen.h"

/* Each is indexed by its enumeration; "" stands for a value that is left out. */
static const char *const modes[] = { "computer", "two-players", NULL };
static const char *const sides[] = { "dark", "light", NULL };
static const char *const results[] = { "", "dark", "light", "draw", "abandoned", NULL };
static const char *const reasons[] = {
  "", "no-pieces", "no-moves", "forty-moves", "repetition", "resignation", "agreement", NULL,
};

static const char *const known_members[] = {
  "id",    "started", "mode",     "level",    "colour", "start",
  "moves", "preset",  "assisted", "finished", "result", "reason",
};

typedef struct
{
  JsonObject *object;
  gboolean is_valid;
} Reader;

/* NULL for a member that is absent or null, and for one of another type, which is a fault. */
static JsonNode *
get_member (Reader *reader, const char *name, GType type)
{
  JsonNode *node = json_object_get_member (reader->object, name);

  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    return NULL;
  if (json_node_get_value_type (node) == type)
    return node;

  reader->is_valid = FALSE;

  return NULL;
}

static const char *
get_string (Reader *reader, const char *name)
{
  JsonNode *node = get_member (reader, name, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : "";
}

static int
get_choice (Reader *reader, const char *name, const char *const *nicks)
{
  const char *nick = get_string (reader, name);

  for (int i = 0; nicks[i] != NULL; i++)
    if (g_str_equal (nick, nicks[i]))
      return i;

  reader->is_valid = FALSE;

  return 0;
}

static GDateTime *
get_time (Reader *reader, const char *name)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  const char *text = get_string (reader, name);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (text, utc);
  GDateTime *in_utc = time != NULL ? g_date_time_to_utc (time) : NULL;

  if (in_utc == NULL && *text != '\0')
    reader->is_valid = FALSE;

  return in_utc;
}

static CkGame *
get_game (Reader *reader)
{
  const char *fen = get_string (reader, "start");
  JsonNode *moves = get_member (reader, "moves", JSON_TYPE_ARRAY);
  CkPosition start = ck_position_initial ();
  g_autoptr (CkGame) game = NULL;

  if (moves == NULL || (*fen != '\0' && !ck_fen_parse (fen, &start, NULL)))
    return NULL;

  game = ck_game_new (&start);

  for (guint ply = 0; ply < json_array_get_length (json_node_get_array (moves)); ply++)
    {
      JsonNode *move = json_array_get_element (json_node_get_array (moves), ply);

      if (json_node_get_value_type (move) != G_TYPE_STRING ||
          !ck_game_push_text (game, json_node_get_string (move), NULL))
        return NULL;
    }

  return g_steal_pointer (&game);
}

static void
read_players (Reader *reader, CkRecord *record)
{
  gboolean has_level = ck_level_from_nick (get_string (reader, "level"), &record->level);

  record->mode = get_choice (reader, "mode", modes);

  if (record->mode == CK_MODE_TWO_PLAYERS)
    return;

  record->colour = get_choice (reader, "colour", sides);
  reader->is_valid &= has_level;
}

static void
keep_if_unknown (CkJsonSpan name, CkJsonSpan value, gpointer user_data)
{
  GString *unknown = user_data;

  for (gsize i = 0; i < G_N_ELEMENTS (known_members); i++)
    if (ck_json_span_is_name (name, known_members[i]))
      return;

  g_string_append_c (unknown, ',');
  g_string_append_len (unknown, name.start, value.end - name.start);
}

static char *
dup_unknown_members (GBytes *text)
{
  g_autoptr (GString) unknown = g_string_new (NULL);
  CkJsonSpan span = ck_json_span_for_bytes (text);

  ck_json_scan (&span, keep_if_unknown, unknown);

  return unknown->len > 0 ? g_strdup (unknown->str) : NULL;
}

CkRecord *
ck_record_from_json (JsonObject *object, GBytes *text)
{
  Reader reader = { object, TRUE };
  g_autoptr (CkRecord) record = g_new0 (CkRecord, 1);
  JsonNode *assisted = get_member (&reader, "assisted", G_TYPE_BOOLEAN);
  JsonNode *preset = get_member (&reader, "preset", G_TYPE_INT64);
  gint64 n_preset = preset != NULL ? json_node_get_int (preset) : 0;

  record->id = g_strdup (get_string (&reader, "id"));
  record->started = get_time (&reader, "started");
  record->finished = get_time (&reader, "finished");
  record->level = CK_LEVEL_NORMAL;
  record->game = get_game (&reader);
  record->assisted = assisted != NULL && json_node_get_boolean (assisted);
  record->outcome.result = get_choice (&reader, "result", results);
  record->outcome.reason = get_choice (&reader, "reason", reasons);
  read_players (&reader, record);

  if (!reader.is_valid || *record->id == '\0' || record->started == NULL || record->game == NULL ||
      n_preset < 0 || n_preset > ck_game_get_length (record->game))
    return NULL;

  if (record->outcome.result == CK_RESULT_NONE)
    {
      record->outcome.reason = CK_REASON_NONE;
      g_clear_pointer (&record->finished, g_date_time_unref);
    }
  else if (record->finished == NULL)
    {
      record->finished = g_date_time_ref (record->started);
    }

  record->preset = (guint) n_preset;
  record->unknown_members = dup_unknown_members (text);

  return g_steal_pointer (&record);
}

static void
set_time (JsonObject *object, const char *name, GDateTime *time)
{
  g_autoptr (GDateTime) utc = g_date_time_to_utc (time);
  /* Not g_date_time_format (), which does not pad the year. */
  g_autofree char *text = g_strdup_printf (
      "%04d-%02d-%02dT%02d:%02d:%02dZ", g_date_time_get_year (utc), g_date_time_get_month (utc),
      g_date_time_get_day_of_month (utc), g_date_time_get_hour (utc), g_date_time_get_minute (utc),
      g_date_time_get_second (utc));

  json_object_set_string_member (object, name, text);
}

static void
set_game (JsonObject *object, const CkGame *game)
{
  JsonArray *moves = json_array_sized_new (ck_game_get_length (game));

  if (!ck_position_is_initial (ck_game_get_start (game)))
    {
      g_autofree char *fen = ck_fen_to_string (ck_game_get_start (game));

      json_object_set_string_member (object, "start", fen);
    }

  for (guint ply = 0; ply < ck_game_get_length (game); ply++)
    {
      g_autofree char *move = ck_move_to_string (ck_game_get_move (game, ply));

      json_array_add_string_element (moves, move);
    }

  json_object_set_array_member (object, "moves", moves);
}

static JsonObject *
build_object (const CkRecord *record)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "id", record->id);
  set_time (object, "started", record->started);
  json_object_set_string_member (object, "mode", modes[record->mode]);

  if (record->mode == CK_MODE_COMPUTER)
    {
      json_object_set_string_member (object, "level", ck_level_to_nick (record->level));
      json_object_set_string_member (object, "colour", sides[record->colour]);
    }

  set_game (object, record->game);
  if (record->preset > 0)
    json_object_set_int_member (object, "preset", record->preset);
  json_object_set_boolean_member (object, "assisted", record->assisted);

  if (record->finished != NULL)
    set_time (object, "finished", record->finished);
  if (record->outcome.result != CK_RESULT_NONE)
    json_object_set_string_member (object, "result", results[record->outcome.result]);
  if (record->outcome.reason != CK_REASON_NONE)
    json_object_set_string_member (object, "reason", reasons[record->outcome.reason]);

  return object;
}

GBytes *
ck_record_to_json (const CkRecord *record)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);
  g_autofree char *known = NULL;
  GString *text;

  json_node_take_object (node, build_object (record));
  known = json_to_string (node, FALSE);
  text = g_string_new (known);

  if (record->unknown_members != NULL)
    g_string_insert (text, (gssize) text->len - 1, record->unknown_members);

  return g_string_free_to_bytes (text);
}
