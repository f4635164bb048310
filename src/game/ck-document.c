/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ck-document.h"

/* Nodes are allocated so many at a time, since they all live as long as their document. */
#define NODES_PER_BLOCK 16

static void
clear_tag (gpointer data)
{
  CkTag *tag = data;

  g_free (tag->name);
  g_free (tag->value);
}

static void
free_nodes (GPtrArray *nodes)
{
  for (guint i = nodes->len; i-- > 0;)
    {
      CkNode *node = nodes->pdata[i];

      g_free (node->preface);
      g_free (node->mark);
      g_free (node->comment);
      g_free (node->judgement);

      if (i % NODES_PER_BLOCK == 0)
        g_free (node);
    }

  g_ptr_array_unref (nodes);
}

static void
clear_document (gpointer data)
{
  CkDocument *self = data;

  g_clear_pointer (&self->sequel, ck_document_unref);
  g_clear_pointer (&self->game, ck_game_free);
  g_clear_pointer (&self->started, g_date_time_unref);
  g_clear_pointer (&self->finished, g_date_time_unref);
  g_free (self->id);
  g_free (self->unknown_members);
  g_array_unref (self->tags);
  free_nodes (self->nodes);
}

static CkNode *
add_node (CkDocument *self, CkPosition position)
{
  guint n_nodes = self->nodes->len;
  CkNode *node = n_nodes % NODES_PER_BLOCK == 0 ? g_new (CkNode, NODES_PER_BLOCK)
                                                : (CkNode *) self->nodes->pdata[n_nodes - 1] + 1;

  *node = (CkNode){ .position = position };
  g_ptr_array_add (self->nodes, node);

  return node;
}

CkDocument *
ck_document_new_without_start (void)
{
  CkDocument *self = g_atomic_rc_box_new0 (CkDocument);

  self->tags = g_array_new (FALSE, FALSE, sizeof (CkTag));
  g_array_set_clear_func (self->tags, clear_tag);
  self->nodes = g_ptr_array_new ();

  return self;
}

CkDocument *
ck_document_new (const CkGame *game)
{
  CkDocument *self = ck_document_new_without_start ();
  CkPosition start =
      game != NULL ? *ck_game_get_start (game) : ck_position_initial (CK_VARIANT_ENGLISH);

  ck_document_set_start (self, &start);

  for (guint ply = 0; game != NULL && ply < ck_game_get_length (game); ply++)
    ck_document_add_move (self, self->last, ck_game_get_move (game, ply));

  return self;
}

static void
copy_notes (const CkNode *from, CkNode *to)
{
  to->preface = g_strdup (from->preface);
  to->mark = g_strdup (from->mark);
  to->comment = g_strdup (from->comment);
  ck_node_set_judgement (to, from->judgement);
}

static void
copy_tree (const CkDocument *self, CkDocument *copy)
{
  CkNode *node;

  ck_document_set_start (copy, &self->root->position);
  node = copy->root;
  copy_notes (self->root, node);

  for (const CkNode *from = self->root->next; from != NULL; from = ck_node_walk (from))
    {
      if (from->is_tentative)
        continue;

      node = ck_document_add_move (copy, ck_node_get_at_ply (node, from->ply - 1), from->move);
      copy_notes (from, node);
    }
}

CkDocument *
ck_document_copy (const CkDocument *self)
{
  CkDocument *copy = ck_document_new_without_start ();

  memcpy (copy->players, self->players, sizeof self->players);
  copy->outcome = self->outcome;
  copy->id = g_strdup (self->id);
  copy->started = self->started != NULL ? g_date_time_ref (self->started) : NULL;
  copy->finished = self->finished != NULL ? g_date_time_ref (self->finished) : NULL;
  copy->preset = self->preset;
  copy->assisted = self->assisted;
  copy->rematch = self->rematch;
  copy->time_control = self->time_control;
  memcpy (copy->left_msec, self->left_msec, sizeof self->left_msec);
  copy->unknown_members = g_strdup (self->unknown_members);

  for (guint i = 0; i < self->tags->len; i++)
    {
      const CkTag *tag = &g_array_index (self->tags, CkTag, i);
      CkTag copied = { g_strdup (tag->name), g_strdup (tag->value) };

      g_array_append_val (copy->tags, copied);
    }

  for (CkDocument *part = copy; self->root != NULL; part = ck_document_add_sequel (part))
    {
      copy_tree (self, part);
      self = self->sequel;

      if (self == NULL)
        break;
    }

  return copy;
}

CkDocument *
ck_document_ref (CkDocument *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ck_document_unref (CkDocument *self)
{
  g_atomic_rc_box_release_full (self, clear_document);
}

void
ck_document_set_start (CkDocument *self, const CkPosition *start)
{
  g_return_if_fail (self->root == NULL);

  self->game = ck_game_new (start);
  self->root = self->last = add_node (self, *start);
}

CkDocument *
ck_document_add_sequel (CkDocument *self)
{
  g_return_val_if_fail (self->sequel == NULL, self->sequel);

  self->sequel = ck_document_new_without_start ();
  g_array_unref (self->sequel->tags);
  self->sequel->tags = g_array_ref (self->tags);

  return self->sequel;
}

const CkDocument *
ck_document_get_last_part (const CkDocument *self)
{
  while (self->sequel != NULL)
    self = self->sequel;

  return self;
}

CkVariant
ck_document_get_variant (const CkDocument *self)
{
  return self->root != NULL ? self->root->position.variant : CK_VARIANT_ENGLISH;
}

guint
ck_document_count_plies (const CkDocument *self)
{
  guint n_plies = 0;

  for (; self != NULL && self->last != NULL; self = self->sequel)
    n_plies += self->last->ply;

  return n_plies;
}

CkNode *
ck_document_get_node (const CkDocument *self, guint ply)
{
  return self->root != NULL && ply <= self->last->ply ? ck_node_get_at_ply (self->root, ply) : NULL;
}

static void
link_node (CkNode *node, int rank)
{
  CkNode **link = &node->parent->next;

  for (; *link != NULL && rank > 0; rank--)
    link = &(*link)->alternative;

  node->alternative = *link;
  *link = node;
}

static void
unlink_node (CkNode *node)
{
  CkNode **link = &node->parent->next;

  while (*link != NULL && *link != node)
    link = &(*link)->alternative;

  if (*link != NULL)
    *link = g_steal_pointer (&node->alternative);
}

static void
extend_main_line (CkDocument *self)
{
  while (self->last->next != NULL)
    {
      self->last = self->last->next;
      ck_game_push (self->game, self->last->move);
    }
}

CkNode *
ck_document_add_move (CkDocument *self, CkNode *parent, CkMove move)
{
  CkNode *node = add_node (self, ck_position_after (&parent->position, move));

  node->move = move;
  node->ply = parent->ply + 1;
  node->parent = parent;
  link_node (node, G_MAXINT);
  extend_main_line (self);

  return node;
}

void
ck_document_set_rank (CkDocument *self, CkNode *node, int rank)
{
  g_return_if_fail (node->parent != NULL);

  unlink_node (node);

  if (rank != CK_RANK_REMOVED)
    link_node (node, rank);

  ck_game_truncate (self->game, 0);
  self->last = self->root;
  extend_main_line (self);
}

static CkNode *
branch_after (CkDocument *self, CkNode *node)
{
  if (node != self->last || node->parent == NULL)
    return node;

  for (CkNode *twin = node->alternative; twin != NULL; twin = twin->alternative)
    if (ck_move_equal (twin->move, node->move))
      return twin;

  return ck_document_add_move (self, node->parent, node->move);
}

CkNode *
ck_document_add_line (CkDocument *self, CkNode *node, const CkMove *moves, int n_moves)
{
  gboolean has_moves = self->last != self->root;

  for (int i = 0; i < n_moves; i++)
    {
      CkNode *parent = has_moves ? branch_after (self, node) : node;

      node = ck_node_find_child (parent, moves[i]);

      if (node == NULL)
        node = ck_document_add_move (self, parent, moves[i]);
    }

  return node;
}

void
ck_document_set_main_line (CkDocument *self, const CkGame *game)
{
  CkNode *node = self->root;

  for (guint ply = 0; ply < ck_game_get_length (game); ply++)
    {
      CkMove move = ck_game_get_move (game, ply);
      CkNode *parent = node;

      node = ck_node_find_child (parent, move);

      if (node != NULL && node->next != NULL && ply + 1 == ck_game_get_length (game))
        node = NULL;
      if (node == NULL)
        node = ck_document_add_move (self, parent, move);
      if (node != parent->next)
        ck_document_set_rank (self, node, 0);
    }
}

guint
ck_document_count_added (const CkDocument *self)
{
  return self->nodes->len;
}

CkNode *
ck_document_get_added (const CkDocument *self, guint number)
{
  return number < self->nodes->len ? g_ptr_array_index (self->nodes, number) : NULL;
}
