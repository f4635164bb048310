/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/ck-commentary.h"

#include "model/learn/ck-step.h"
#include "rules/ck-notation.h"

struct _CkCommentary
{
  CkSide side;
  GPtrArray *held; /* of CkNode */
  GString *text;
};

static gpointer
pack_ends (int from, int to)
{
  return GUINT_TO_POINTER ((guint) (from << 16 | to));
}

/* The ends of the side's right moves that are still to come, in any variation. */
static GHashTable *
collect_secrets (const CkNode *from, CkSide side)
{
  GHashTable *secrets = g_hash_table_new (NULL, NULL);

  for (const CkNode *node = from->next; node != NULL && node->ply > from->ply;
       node = ck_node_walk (node))
    if (ck_node_get_mover (node) == side && !ck_answer_is_wrong (node))
      g_hash_table_add (secrets, pack_ends (node->move.from, node->move.to));

  return secrets;
}

/* Moves past a separator and the square after it, or returns CK_NO_SQUARE. */
static int
read_landing (CkVariant variant, const char **text)
{
  const char *rest = *text + 1;
  int square = CK_NO_SQUARE;

  if (**text != '\0' && strchr ("-xX:", **text) != NULL)
    square = ck_square_read (variant, &rest);
  if (square != CK_NO_SQUARE)
    *text = rest;

  return square;
}

static gboolean
names_secret (CkVariant variant, const char *text, GHashTable *secrets)
{
  while (text != NULL && *text != '\0')
    {
      const char *start = text;
      int from = ck_square_read (variant, &text);
      int to;

      /* The end of a number that is no square is none either. */
      if (from == CK_NO_SQUARE)
        text = start + MAX (strspn (start, "0123456789"), 1);

      while (from != CK_NO_SQUARE && (to = read_landing (variant, &text)) != CK_NO_SQUARE)
        if (g_hash_table_contains (secrets, pack_ends (from, to)))
          return TRUE;
    }

  return FALSE;
}

static void
tell (CkCommentary *self, const CkNode *node)
{
  if (self->text->len > 0)
    g_string_append (self->text, "\n\n");

  if (node->parent != NULL)
    {
      g_string_append_printf (
          self->text, "%u%s ", ck_node_get_move_number (node),
          ck_node_get_mover (node) == ck_position_get_rules (&node->position)->first ? "." : "…");
      ck_move_append (node->move, self->text);
      g_string_append_printf (self->text, "%s — ", ck_node_get_sign (node));
    }

  g_string_append (self->text, node->preface != NULL ? node->preface : "");
  g_string_append (self->text, node->preface != NULL && node->comment != NULL ? " " : "");
  g_string_append (self->text, node->comment != NULL ? node->comment : "");
}

static void
release (CkCommentary *self, const CkNode *now)
{
  g_autoptr (GHashTable) secrets = collect_secrets (now, self->side);
  g_autoptr (GPtrArray) held = g_steal_pointer (&self->held);

  self->held = g_ptr_array_new ();

  for (guint i = 0; i < held->len; i++)
    {
      const CkNode *node = held->pdata[i];

      if (names_secret (now->position.variant, node->preface, secrets) ||
          names_secret (now->position.variant, node->comment, secrets))
        g_ptr_array_add (self->held, held->pdata[i]);
      else
        tell (self, node);
    }
}

CkCommentary *
ck_commentary_new (CkSide side)
{
  CkCommentary *self = g_new (CkCommentary, 1);

  *self = (CkCommentary){ side, g_ptr_array_new (), g_string_new (NULL) };

  return self;
}

void
ck_commentary_free (CkCommentary *self)
{
  g_ptr_array_unref (self->held);
  g_string_free (self->text, TRUE);
  g_free (self);
}

void
ck_commentary_advance (CkCommentary *self, const CkNode *node)
{
  gboolean is_own = node->parent != NULL && ck_node_get_mover (node) == self->side;

  if (node->preface != NULL || node->comment != NULL)
    g_ptr_array_add (self->held, (gpointer) node);

  if (is_own)
    g_string_truncate (self->text, 0);

  if (self->held->len > 0 && (is_own || node->next == NULL))
    release (self, node);
}

const char *
ck_commentary_get_text (const CkCommentary *self)
{
  return self->text->str;
}
