/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/json/ck-json-game.h"

#include <math.h>

#include "rules/ck-fen.h"
#include "rules/ck-rating.h"

#define MAX_CLOCK_SEC 1000000

/* Each is indexed by its enumeration; "" stands for a value that is left out. A value that is
 * added to the variants, the reasons or the levels needs no new version of the format. Quiet moves
 * are "forty-moves" whatever their number. */
static const char *const modes[] = { "computer", "two-players", NULL };
static const char *const sides[] = { "dark", "light", NULL };
static const char *const results[] = { "", "dark", "light", "draw", "abandoned", NULL };
static const char *const reasons[] = {
  "",          "no-pieces", "no-moves",     "forty-moves", "repetition", "resignation",
  "agreement", "time",      "ending-limit", NULL,
};

static const char *const known_members[] = {
  "id",     "started",  "mode",     "level",  "colour", "start",   "moves",
  "preset", "assisted", "finished", "result", "reason", "variant",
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

/* Whether the member is a word, and none of those. */
static gboolean
is_unknown_word (JsonObject *object, const char *name, const char *const *nicks)
{
  const char *nick = get_string (&(Reader){ object }, name);

  return *nick != '\0' && !g_strv_contains (nicks, nick);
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

/* FALSE for a value of any shape that names no rule set of this build. */
static gboolean
read_variant (JsonObject *object, CkVariant *variant)
{
  Reader reader = { object, TRUE };
  const char *nick = get_string (&reader, "variant");

  *variant = CK_VARIANT_ENGLISH;

  return reader.is_valid && (*nick == '\0' || ck_variant_from_nick (nick, variant));
}

static gboolean
read_moves (Reader *reader, CkDocument *document)
{
  const char *fen = get_string (reader, "start");
  JsonNode *moves = get_member (reader, "moves", JSON_TYPE_ARRAY);
  CkVariant variant;
  CkPosition start;

  if (moves == NULL || !read_variant (reader->object, &variant))
    return FALSE;

  start = ck_position_initial (variant);
  if (*fen != '\0' && !ck_fen_parse (variant, fen, &start, NULL))
    return FALSE;

  ck_document_set_start (document, &start);

  for (guint ply = 0; ply < json_array_get_length (json_node_get_array (moves)); ply++)
    {
      JsonNode *text = json_array_get_element (json_node_get_array (moves), ply);
      CkMove move;

      if (json_node_get_value_type (text) != G_TYPE_STRING ||
          !ck_move_parse (&document->last->position, json_node_get_string (text), &move, NULL))
        return FALSE;

      ck_document_add_move (document, document->last, move);
    }

  return TRUE;
}

static void
read_players (Reader *reader, CkDocument *document)
{
  CkLevel level = CK_LEVEL_NORMAL;

  if (get_choice (reader, "mode", modes) == CK_MODE_TWO_PLAYERS)
    return;

  reader->is_valid &= ck_level_from_nick (get_string (reader, "level"), &level);
  ck_players_set (document->players, CK_MODE_COMPUTER, level, get_choice (reader, "colour", sides));
}

static gboolean
read_names (JsonObject *object, CkDocument *document)
{
  JsonNode *node = get_member (&(Reader){ object }, "names", JSON_TYPE_OBJECT);
  Reader reader = { node != NULL ? json_node_get_object (node) : NULL, TRUE };
  const char *names[CK_N_SIDES];
  guint n_members = 0;

  if (node == NULL)
    return FALSE;

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    {
      names[side] = get_string (&reader, sides[side]);
      n_members += json_object_has_member (reader.object, sides[side]) ? 1 : 0;
    }

  if (!reader.is_valid || n_members < json_object_get_size (reader.object))
    return FALSE;

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    ck_document_set_name (document, side, names[side]);

  return TRUE;
}

/* A member that is absent or out of range is a fault, and gives 0. */
static gint64
get_number (Reader *reader, const char *name, gint64 min, gint64 max)
{
  JsonNode *node = json_object_get_member (reader->object, name);
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;
  double number = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : NAN;
  gboolean is_valid = number >= (double) min && number <= (double) max;

  reader->is_valid &= is_valid;

  return is_valid ? llround (number) : 0;
}

static gboolean
read_rating (JsonObject *object, CkDocument *document)
{
  CkPlayer *computer =
      &document->players[ck_side_other (ck_players_get_colour (document->players))];

  if (computer->level != CK_LEVEL_MATCHED)
    return FALSE;

  computer->rating = (int) get_number (&(Reader){ object }, "rating", CK_RATING_MIN, CK_RATING_MAX);

  return computer->rating > 0;
}

static gboolean
read_rematch (JsonObject *object, CkDocument *document)
{
  Reader reader = { object, TRUE };

  document->rematch = (guint) get_number (&reader, "rematch", 1, G_MAXINT);

  return reader.is_valid;
}

static gboolean
read_clock (JsonObject *object, CkDocument *document)
{
  JsonNode *node = get_member (&(Reader){ object }, "clock", JSON_TYPE_OBJECT);
  Reader reader = { node != NULL ? json_node_get_object (node) : NULL, TRUE };
  CkTimeControl time_control;
  gint64 left_msec[CK_N_SIDES];

  if (node == NULL)
    return FALSE;

  time_control.seconds = (guint) get_number (&reader, "seconds", 1, MAX_CLOCK_SEC);
  time_control.increment_sec = (guint) get_number (&reader, "increment", 0, MAX_CLOCK_SEC);
  for (CkSide side = 0; side < CK_N_SIDES; side++)
    left_msec[side] = get_number (&reader, sides[side], 0, G_MAXINT);

  if (!reader.is_valid || json_object_get_size (reader.object) > 2 + CK_N_SIDES)
    return FALSE;

  document->time_control = time_control;
  memcpy (document->left_msec, left_msec, sizeof left_msec);

  return TRUE;
}

/* A game is whole without these. One that has another shape is kept as an unknown member. */
static const struct
{
  const char *name;
  gboolean (*read) (JsonObject *object, CkDocument *document);
} extras[] = {
  { "names", read_names },
  { "rating", read_rating },
  { "rematch", read_rematch },
  { "clock", read_clock },
};

typedef struct
{
  GString *text;
  gboolean has_read[G_N_ELEMENTS (extras)];
} Leftovers;

static void
keep_if_unknown (CkJsonSpan name, CkJsonSpan value, gpointer user_data)
{
  Leftovers *leftovers = user_data;

  for (gsize i = 0; i < G_N_ELEMENTS (extras); i++)
    if (leftovers->has_read[i] && ck_json_span_is_name (name, extras[i].name))
      return;

  for (gsize i = 0; i < G_N_ELEMENTS (known_members); i++)
    if (ck_json_span_is_name (name, known_members[i]))
      return;

  g_string_append_c (leftovers->text, ',');
  g_string_append_len (leftovers->text, name.start, value.end - name.start);
}

static void
read_the_rest (JsonObject *object, GBytes *text, CkDocument *document)
{
  g_autoptr (GString) unknown = g_string_new (NULL);
  CkJsonSpan span = ck_json_span_for_bytes (text);
  Leftovers leftovers = { unknown };

  for (gsize i = 0; i < G_N_ELEMENTS (extras); i++)
    leftovers.has_read[i] = extras[i].read (object, document);

  ck_json_scan (&span, keep_if_unknown, &leftovers);
  document->unknown_members = unknown->len > 0 ? g_strdup (unknown->str) : NULL;
}

CkDocument *
ck_json_read_game (JsonObject *object, GBytes *text)
{
  Reader reader = { object, TRUE };
  g_autoptr (CkDocument) document = ck_document_new_without_start ();
  JsonNode *assisted = get_member (&reader, "assisted", G_TYPE_BOOLEAN);
  JsonNode *preset = get_member (&reader, "preset", G_TYPE_INT64);
  gint64 n_preset = preset != NULL ? json_node_get_int (preset) : 0;

  document->id = g_strdup (get_string (&reader, "id"));
  document->started = get_time (&reader, "started");
  document->finished = get_time (&reader, "finished");
  document->assisted = assisted != NULL && json_node_get_boolean (assisted);
  document->outcome.result = get_choice (&reader, "result", results);
  document->outcome.reason = get_choice (&reader, "reason", reasons);
  read_players (&reader, document);

  if (!reader.is_valid || *document->id == '\0' || document->started == NULL ||
      !read_moves (&reader, document) || n_preset < 0 ||
      n_preset > ck_game_get_length (document->game))
    return NULL;

  if (document->outcome.result == CK_RESULT_NONE)
    {
      document->outcome.reason = CK_REASON_NONE;
      g_clear_pointer (&document->finished, g_date_time_unref);
    }
  else if (document->finished == NULL)
    {
      document->finished = g_date_time_ref (document->started);
    }

  document->preset = (guint) n_preset;
  read_the_rest (object, text, document);

  return g_steal_pointer (&document);
}

static gboolean
has_unknown_value (JsonObject *object)
{
  const char *nick = get_string (&(Reader){ object }, "level");
  CkVariant variant;
  CkLevel level;

  return !read_variant (object, &variant) || is_unknown_word (object, "reason", reasons) ||
         (*nick != '\0' && !ck_level_from_nick (nick, &level));
}

CkDocument *
ck_json_read_later_game (JsonObject *object)
{
  Reader reader = { object, TRUE };
  g_autoptr (CkDocument) document = ck_document_new (NULL);

  document->id = g_strdup (get_string (&reader, "id"));
  document->started = get_time (&reader, "started");

  if (*document->id == '\0' || document->started == NULL ||
      get_member (&reader, "moves", JSON_TYPE_ARRAY) == NULL || !has_unknown_value (object))
    return NULL;

  return g_steal_pointer (&document);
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

  if (ck_game_get_variant (game) != CK_VARIANT_ENGLISH)
    json_object_set_string_member (object, "variant",
                                   ck_variant_to_nick (ck_game_get_variant (game)));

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

static void
set_names (JsonObject *object, const CkDocument *document)
{
  g_autoptr (JsonObject) names = json_object_new ();

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    if (ck_document_get_name (document, side) != NULL)
      json_object_set_string_member (names, sides[side], ck_document_get_name (document, side));

  if (json_object_get_size (names) > 0)
    json_object_set_object_member (object, "names", g_steal_pointer (&names));
}

static void
set_clock (JsonObject *object, const CkDocument *document)
{
  JsonObject *clock = json_object_new ();

  json_object_set_int_member (clock, "seconds", document->time_control.seconds);
  json_object_set_int_member (clock, "increment", document->time_control.increment_sec);
  for (CkSide side = 0; side < CK_N_SIDES; side++)
    json_object_set_int_member (clock, sides[side], MIN (document->left_msec[side], G_MAXINT));

  json_object_set_object_member (object, "clock", clock);
}

static JsonObject *
build_object (const CkDocument *document)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "id", document->id);
  set_time (object, "started", document->started);
  json_object_set_string_member (object, "mode", modes[ck_players_get_mode (document->players)]);

  if (ck_players_get_mode (document->players) == CK_MODE_COMPUTER)
    {
      const CkPlayer *computer =
          &document->players[ck_side_other (ck_players_get_colour (document->players))];

      json_object_set_string_member (object, "level",
                                     ck_level_to_nick (ck_players_get_level (document->players)));
      json_object_set_string_member (object, "colour",
                                     sides[ck_players_get_colour (document->players)]);
      if (computer->level == CK_LEVEL_MATCHED && computer->rating > 0)
        json_object_set_int_member (object, "rating", computer->rating);
    }

  set_names (object, document);
  if (document->rematch > 0)
    json_object_set_int_member (object, "rematch", document->rematch);
  if (ck_document_has_clock (document))
    set_clock (object, document);
  set_game (object, document->game);
  if (document->preset > 0)
    json_object_set_int_member (object, "preset", document->preset);
  json_object_set_boolean_member (object, "assisted", document->assisted);

  if (document->finished != NULL)
    set_time (object, "finished", document->finished);
  if (document->outcome.result != CK_RESULT_NONE)
    json_object_set_string_member (object, "result", results[document->outcome.result]);
  if (document->outcome.reason != CK_REASON_NONE)
    json_object_set_string_member (object, "reason", reasons[document->outcome.reason]);

  return object;
}

GBytes *
ck_json_write_game (const CkDocument *document)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);
  g_autofree char *known = NULL;
  GString *text;

  json_node_take_object (node, build_object (document));
  known = json_to_string (node, FALSE);
  text = g_string_new (known);

  if (document->unknown_members != NULL)
    g_string_insert (text, (gssize) text->len - 1, document->unknown_members);

  return g_string_free_to_bytes (text);
}

CkDocument *
ck_json_parse_game (CkJsonSpan value)
{
  g_autoptr (JsonObject) object = ck_json_span_parse_object (value);
  g_autoptr (GBytes) text = g_bytes_new_static (value.start, ck_json_span_get_length (value));

  return object != NULL ? ck_json_read_game (object, text) : NULL;
}
