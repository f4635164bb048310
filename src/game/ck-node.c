/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ck-node.h"

#define BYTE_ORDER_MARK 0xFEFF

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
ck_node_add_comment (CkNode *node, const char *text)
{
  add_text (&node->comment, text);
}

void
ck_node_add_preface (CkNode *node, const char *text)
{
  add_text (&node->preface, text);
}

char *
ck_node_tidy_comment (const char *text)
{
  char *comment = NULL;

  if (text != NULL)
    add_text (&comment, text);

  return comment;
}

void
ck_node_set_comment (CkNode *node, const char *text)
{
  g_autofree char *old = node->comment;

  node->comment = ck_node_tidy_comment (text);
}

void
ck_node_set_mark (CkNode *node, const char *mark)
{
  g_autofree char *old = node->mark;

  node->mark = mark != NULL && *mark != '\0' ? g_strdup (mark) : NULL;
}

void
ck_node_set_judgement (CkNode *node, const CkJudgement *judgement)
{
  g_autofree CkJudgement *old = node->judgement;

  node->judgement = judgement != NULL ? g_memdup2 (judgement, sizeof *judgement) : NULL;
}

char *
ck_node_dup_notes (const CkNode *node)
{
  if (node->preface == NULL)
    return g_strdup (node->comment);

  return g_strjoin ("\n\n", node->preface, node->comment, NULL);
}

CkNode *
ck_node_find_child (const CkNode *node, CkMove move)
{
  CkNode *child = node->next;

  while (child != NULL && !ck_move_equal (child->move, move))
    child = child->alternative;

  return child;
}

int
ck_node_get_rank (const CkNode *node)
{
  int rank = 0;

  if (node->parent == NULL)
    return 0;

  for (const CkNode *child = node->parent->next; child != NULL; child = child->alternative, rank++)
    if (child == node)
      return rank;

  return CK_RANK_REMOVED;
}

gboolean
ck_node_is_in_tree (const CkNode *node)
{
  while (node != NULL && ck_node_get_rank (node) != CK_RANK_REMOVED)
    node = node->parent;

  return node == NULL;
}

CkNode *
ck_node_get_line_end (CkNode *node)
{
  while (node->next != NULL)
    node = node->next;

  return node;
}

CkNode *
ck_node_get_at_ply (CkNode *node, guint ply)
{
  while (node->ply > ply)
    node = node->parent;

  while (node->ply < ply && node->next != NULL)
    node = node->next;

  return node;
}

gboolean
ck_node_leads_to (const CkNode *node, const CkNode *other)
{
  while (other->ply > node->ply)
    other = other->parent;

  return other == node;
}

CkNode *
ck_node_get_variation (CkNode *node)
{
  for (; node->parent != NULL; node = node->parent)
    if (node->parent->next != node)
      return node;

  return NULL;
}

CkNode *
ck_node_walk (const CkNode *node)
{
  if (node->next != NULL)
    return node->next;

  while (node != NULL && node->alternative == NULL)
    node = node->parent;

  return node != NULL ? node->alternative : NULL;
}

CkGame *
ck_node_to_game (const CkNode *node)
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
ck_node_get_sign (const CkNode *node)
{
  static const char *const signs[] = { "", "!", "?", "!!", "??", "!?", "?!", "*" };
  const char *mark = node->mark != NULL ? node->mark : "";
  gsize length = strcspn (mark, "$");
  guint64 glyph = mark[length] == '$' ? g_ascii_strtoull (mark + length + 1, NULL, 10) : 0;

  if (length == 0)
    return glyph < G_N_ELEMENTS (signs) ? signs[glyph] : "";

  for (gsize i = G_N_ELEMENTS (signs) - 1; i > 0; i--)
    if (g_str_has_prefix (mark, signs[i]))
      return signs[i];

  return "";
}
