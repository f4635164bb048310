/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pdn/ck-pdn-entry.h"

#define BYTE_ORDER_MARK 0xFEFF

static void
clear_tag (gpointer data)
{
  CkPdnTag *tag = data;

  g_free (tag->name);
  g_free (tag->value);
}

static void
free_node (gpointer data)
{
  CkPdnNode *node = data;

  g_free (node->preface);
  g_free (node->mark);
  g_free (node->comment);
  g_free (node);
}

static void
clear_entry (gpointer data)
{
  CkPdnEntry *entry = data;

  g_free (entry->cause);
  g_free (entry->warning);
  g_clear_pointer (&entry->sequel, ck_pdn_entry_unref);
  g_array_unref (entry->tags);
  g_clear_pointer (&entry->game, ck_game_free);
  g_ptr_array_unref (entry->nodes);
}

static CkPdnNode *
add_node (CkPdnEntry *entry, CkPosition position)
{
  CkPdnNode *node = g_new (CkPdnNode, 1);

  *node = (CkPdnNode){ .position = position };
  g_ptr_array_add (entry->nodes, node);

  return node;
}

void
ck_pdn_entry_set_start (CkPdnEntry *entry, const CkPosition *start)
{
  g_return_if_fail (entry->root == NULL);

  entry->game = ck_game_new (start);
  entry->root = entry->last = add_node (entry, *start);
}

CkPdnEntry *
ck_pdn_entry_new (const CkGame *game)
{
  CkPdnEntry *entry = g_atomic_rc_box_new0 (CkPdnEntry);

  entry->tags = g_array_new (FALSE, FALSE, sizeof (CkPdnTag));
  g_array_set_clear_func (entry->tags, clear_tag);
  entry->nodes = g_ptr_array_new_with_free_func (free_node);

  if (game == NULL)
    return entry;

  ck_pdn_entry_set_start (entry, ck_game_get_start (game));

  for (guint ply = 0; ply < ck_game_get_length (game); ply++)
    ck_pdn_entry_add_move (entry, entry->last, ck_game_get_move (game, ply));

  return entry;
}

CkPdnEntry *
ck_pdn_entry_ref (CkPdnEntry *entry)
{
  return g_atomic_rc_box_acquire (entry);
}

void
ck_pdn_entry_unref (CkPdnEntry *entry)
{
  g_atomic_rc_box_release_full (entry, clear_entry);
}

void
ck_pdn_entry_set_place (CkPdnEntry *entry, guint number, guint line)
{
  for (CkPdnEntry *part = entry; part != NULL; part = part->sequel)
    {
      part->number = number;
      part->line = line;
    }
}

CkPdnEntry *
ck_pdn_entry_add_sequel (CkPdnEntry *entry)
{
  g_return_val_if_fail (entry->sequel == NULL, entry->sequel);

  entry->sequel = ck_pdn_entry_new (NULL);
  g_array_unref (entry->sequel->tags);
  entry->sequel->tags = g_array_ref (entry->tags);

  return entry->sequel;
}

const CkPdnEntry *
ck_pdn_entry_get_last_part (const CkPdnEntry *entry)
{
  while (entry->sequel != NULL)
    entry = entry->sequel;

  return entry;
}

guint
ck_pdn_entry_count_plies (const CkPdnEntry *entry)
{
  guint n_plies = 0;

  for (; entry != NULL && entry->last != NULL; entry = entry->sequel)
    n_plies += entry->last->ply;

  return n_plies;
}

static CkPdnTag *
find_tag (const CkPdnEntry *entry, const char *name)
{
  for (guint i = 0; i < entry->tags->len; i++)
    if (g_ascii_strcasecmp (g_array_index (entry->tags, CkPdnTag, i).name, name) == 0)
      return &g_array_index (entry->tags, CkPdnTag, i);

  return NULL;
}

const char *
ck_pdn_entry_get_tag (const CkPdnEntry *entry, const char *name)
{
  const CkPdnTag *tag = find_tag (entry, name);

  return tag != NULL ? tag->value : NULL;
}

gboolean
ck_pdn_value_is_known (const char *value)
{
  return value != NULL && value[strspn (value, " ?.-*")] != '\0';
}

const char *
ck_pdn_entry_get_known_tag (const CkPdnEntry *entry, const char *name)
{
  const char *value = ck_pdn_entry_get_tag (entry, name);

  return ck_pdn_value_is_known (value) ? value : NULL;
}

const char *
ck_pdn_entry_get_player (const CkPdnEntry *entry, CkSide side)
{
  static const char *const names[CK_N_SIDES][4] = { { "Black", "Red", "P1" }, { "White", "P2" } };
  const char *player = NULL;

  for (const char *const *name = names[side]; *name != NULL && player == NULL; name++)
    player = ck_pdn_entry_get_known_tag (entry, *name);

  return player;
}

static char *
clean_value (const char *value)
{
  char *clean = g_utf8_make_valid (value, -1);
  char *out = clean;

  /* In place, since no character grows. */
  for (const char *in = clean; *in != '\0';)
    {
      gunichar c = g_utf8_get_char (in);

      in = g_utf8_next_char (in);
      if (c != BYTE_ORDER_MARK)
        out += g_unichar_to_utf8 (g_unichar_iscntrl (c) ? ' ' : c, out);
    }
  *out = '\0';

  return clean;
}

void
ck_pdn_entry_set_tag (CkPdnEntry *entry, const char *name, const char *value)
{
  CkPdnTag *tag = find_tag (entry, name);
  char *old_value;

  if (tag == NULL)
    {
      CkPdnTag added = { g_strdup (name), clean_value (value) };

      g_array_append_val (entry->tags, added);
      return;
    }

  old_value = tag->value;
  tag->value = clean_value (value);
  g_free (old_value);
}

void
ck_pdn_entry_set_result (CkPdnEntry *entry, CkResult result)
{
  entry->result = result == CK_RESULT_ABANDONED ? CK_RESULT_NONE : result;
  ck_pdn_entry_set_tag (entry, "Result", ck_pdn_result_to_string (result));
}

CkPdnNode *
ck_pdn_entry_get_node (const CkPdnEntry *entry, guint ply)
{
  CkPdnNode *node = entry->root;

  while (node != NULL && node->ply < ply)
    node = node->next;

  return node;
}

CkPdnNode *
ck_pdn_entry_add_move (CkPdnEntry *entry, CkPdnNode *parent, CkMove move)
{
  CkPdnNode *node = add_node (entry, ck_position_after (&parent->position, move));
  CkPdnNode **link = &parent->next;

  node->move = move;
  node->ply = parent->ply + 1;
  node->parent = parent;

  while (*link != NULL)
    link = &(*link)->alternative;
  *link = node;

  if (parent == entry->last)
    {
      ck_game_push (entry->game, move);
      entry->last = node;
    }

  return node;
}

static void
add_text (char **comment, const char *text)
{
  g_autofree char *valid =
      g_strdelimit (g_strdelimit (g_utf8_make_valid (text, -1), "{", '('), "}", ')');
  GString *joined = g_string_new (*comment);
  gboolean is_after_blank = TRUE;
  guint n_breaks = 0;

  for (const char *in = valid; *in != '\0'; in = g_utf8_next_char (in))
    {
      gunichar c = g_utf8_get_char (in);

      if (c == ' ' || c == BYTE_ORDER_MARK || g_unichar_iscntrl (c))
        {
          is_after_blank = TRUE;
          n_breaks += c == '\n' ? 1 : 0;
          continue;
        }

      /* A line that starts with a bracket could be taken for the next entry's tag. */
      if (is_after_blank && joined->len > 0)
        g_string_append (joined, n_breaks > 1 && c != '[' ? "\n\n" : " ");

      g_string_append_unichar (joined, c);
      is_after_blank = FALSE;
      n_breaks = 0;
    }

  g_free (*comment);
  *comment = g_string_free (joined, joined->len == 0);
}

void
ck_pdn_node_add_comment (CkPdnNode *node, const char *text)
{
  add_text (&node->comment, text);
}

void
ck_pdn_node_add_preface (CkPdnNode *node, const char *text)
{
  add_text (&node->preface, text);
}

CkGame *
ck_pdn_node_to_game (const CkPdnNode *node)
{
  g_autoptr (GArray) backwards = g_array_sized_new (FALSE, FALSE, sizeof (CkMove), node->ply);
  CkGame *game;

  for (; node->parent != NULL; node = node->parent)
    g_array_append_val (backwards, node->move);

  game = ck_game_new (&node->position);

  for (guint i = backwards->len; i > 0; i--)
    ck_game_push (game, g_array_index (backwards, CkMove, i - 1));

  return game;
}

const char *
ck_pdn_result_to_string (CkResult result)
{
  static const char *const texts[] = {
    [CK_RESULT_NONE] = "*",       [CK_RESULT_DARK] = "1-0",    [CK_RESULT_LIGHT] = "0-1",
    [CK_RESULT_DRAW] = "1/2-1/2", [CK_RESULT_ABANDONED] = "*",
  };

  return texts[result];
}

const char *
ck_pdn_status_to_string (CkPdnStatus status)
{
  static const char *const names[] = {
    [CK_PDN_OK] = "ok",
    [CK_PDN_ILLEGAL] = "illegal",
    [CK_PDN_AMBIGUOUS] = "ambiguous",
    [CK_PDN_BAD_POSITION] = "bad-position",
    [CK_PDN_OTHER_VARIANT] = "other-variant",
  };

  return names[status];
}

char *
ck_pdn_date_dup_known (const char *date)
{
  gsize length = date != NULL ? strlen (date) : 0;

  while (length > 0 && strchr ("?./- ", date[length - 1]) != NULL)
    length--;

  return length > 0 ? g_strndup (date, length) : NULL;
}
