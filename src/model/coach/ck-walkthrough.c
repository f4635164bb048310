/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/ck-walkthrough.h"

struct _CkWalkthrough
{
  GObject parent_instance;

  CkReview *review;
  CkEditor *editor;
  CkCursor *cursor;

  /* The nodes mean something only outside CK_SCENE_GAME. */
  CkScene scene;
  CkDocument *document;
  CkNode *fault;   /* the move that the detour began at */
  CkNode *subject; /* that, or the player's try */
  CkNode *end;     /* of the detour */
  gboolean is_steering;
  gboolean is_by_hand; /* the last move on the table */
};

G_DEFINE_FINAL_TYPE (CkWalkthrough, ck_walkthrough, G_TYPE_OBJECT)

enum
{
  PROP_AT_FAULT = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static gboolean
is_fault (const CkNode *node)
{
  return node->judgement != NULL && node->judgement->verdict >= CK_VERDICT_INACCURACY;
}

static CkNode *
get_fault (CkWalkthrough *self)
{
  CkNode *node = self->scene != CK_SCENE_GAME ? self->fault : ck_cursor_get_node (self->cursor);

  return is_fault (node) ? node : NULL;
}

static void
set_scene (CkWalkthrough *self, CkScene scene)
{
  self->scene = scene;
  self->is_steering = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AT_FAULT]);
  g_signal_emit (self, changed_signal, 0);
}

/* Goes to the position before the fault. FALSE if there is none. */
static gboolean
begin_detour (CkWalkthrough *self)
{
  CkNode *fault = get_fault (self);

  if (fault == NULL)
    return FALSE;

  self->is_steering = TRUE;
  g_clear_pointer (&self->document, ck_document_unref);
  self->document = ck_document_ref (ck_cursor_get_document (self->cursor));
  self->fault = self->subject = fault;
  self->end = fault->parent;
  ck_cursor_go_to (self->cursor, fault->parent);
  self->is_by_hand = FALSE;

  return TRUE;
}

static void
show_try (CkWalkthrough *self)
{
  const CkJudgement *judgement = self->subject->judgement;

  self->is_steering = TRUE;

  if (judgement != NULL && judgement->fault != CK_FAULT_NONE && judgement->fault != CK_FAULT_MISSES)
    {
      self->end = ck_editor_add_line (self->editor, self->subject, judgement->played.moves + 1,
                                      judgement->played.length - 1);
      ck_cursor_go_to (self->cursor, ck_node_get_at_ply (self->end, self->subject->ply));
      ck_cursor_walk_to (self->cursor, self->end);
    }

  set_scene (self, CK_SCENE_TRIED);
}

/* The move that the review called better keeps that verdict, whatever a new search would say. */
static void
judge_try (CkWalkthrough *self, CkNode *node)
{
  const CkJudgement *known = self->fault->judgement;

  self->subject = self->end = node;

  if (node->judgement == NULL && ck_move_equal (node->move, known->best.moves[0]))
    ck_node_set_judgement (node, &(CkJudgement){ .position = known->position,
                                                 .verdict = CK_VERDICT_BEST,
                                                 .played = known->best,
                                                 .best = known->best });
  else if (node->judgement == NULL)
    ck_review_judge (self->review, node);

  show_try (self);
  ck_cursor_changed (self->cursor);
}

static void
on_judged (CkWalkthrough *self, CkNode *node)
{
  if (self->scene == CK_SCENE_TRIED && node == self->subject)
    show_try (self);
}

static gboolean
is_on_detour (CkWalkthrough *self)
{
  CkNode *node = ck_cursor_get_node (self->cursor);

  return self->document == ck_cursor_get_document (self->cursor) &&
         ck_node_leads_to (node, self->end) && node->ply + 1 >= self->fault->ply &&
         is_fault (self->fault) && ck_node_is_in_tree (self->fault) &&
         ck_node_is_in_tree (self->end);
}

/* The cursor leads its own moves, and follows a person's. */
static void
on_played (CkWalkthrough *self, const CkPosition *before)
{
  self->is_by_hand = ck_position_equal (before, &ck_cursor_get_node (self->cursor)->position);
}

static gboolean
is_try (CkWalkthrough *self)
{
  const CkNode *node = ck_cursor_get_node (self->cursor);

  return self->is_by_hand && node->parent == self->fault->parent && is_fault (self->fault);
}

static void
on_cursor_changed (CkWalkthrough *self)
{
  if (self->is_steering)
    return;

  if (self->scene == CK_SCENE_TRYING && is_try (self))
    judge_try (self, ck_cursor_get_node (self->cursor));
  else if (self->scene != CK_SCENE_GAME && is_on_detour (self))
    set_scene (self, self->scene);
  else
    set_scene (self, CK_SCENE_GAME);
}

static void
ck_walkthrough_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_AT_FAULT)
    g_value_set_boolean (value, get_fault (CK_WALKTHROUGH (object)) != NULL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_walkthrough_finalize (GObject *object)
{
  CkWalkthrough *self = CK_WALKTHROUGH (object);

  g_clear_pointer (&self->document, ck_document_unref);
  g_clear_object (&self->editor);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (ck_walkthrough_parent_class)->finalize (object);
}

static void
ck_walkthrough_class_init (CkWalkthroughClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_walkthrough_get_property;
  object_class->finalize = ck_walkthrough_finalize;

  properties[PROP_AT_FAULT] = g_param_spec_boolean ("at-fault", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", CK_TYPE_WALKTHROUGH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ck_walkthrough_init (CkWalkthrough *self)
{
}

CkWalkthrough *
ck_walkthrough_new (CkReview *review, CkEditor *editor)
{
  CkWalkthrough *self = g_object_new (CK_TYPE_WALKTHROUGH, NULL);

  self->review = g_object_ref (review);
  self->editor = g_object_ref (editor);
  self->cursor = ck_review_get_cursor (review);

  g_signal_connect_object (ck_cursor_get_table (self->cursor), "played", G_CALLBACK (on_played),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "changed", G_CALLBACK (on_cursor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->cursor, "notify::node", G_CALLBACK (on_cursor_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

CkScene
ck_walkthrough_get_scene (CkWalkthrough *self)
{
  return self->scene;
}

CkNode *
ck_walkthrough_get_subject (CkWalkthrough *self)
{
  return self->scene != CK_SCENE_GAME ? self->subject : ck_cursor_get_node (self->cursor);
}

void
ck_walkthrough_show_why (CkWalkthrough *self)
{
  CkNode *subject = ck_walkthrough_get_subject (self);
  const CkLine *line;

  if (!begin_detour (self))
    return;

  if (is_fault (subject))
    self->subject = subject;

  line = ck_judgement_get_evidence (self->subject->judgement);
  self->end = ck_editor_add_line (self->editor, self->fault->parent, line->moves, line->length);
  ck_cursor_walk_to (self->cursor, self->end);
  set_scene (self, CK_SCENE_WHY);
}

void
ck_walkthrough_show_better (CkWalkthrough *self)
{
  const CkLine *line;

  if (!begin_detour (self))
    return;

  line = &self->fault->judgement->best;
  self->end = ck_editor_add_line (self->editor, self->fault->parent, line->moves, line->length);
  ck_table_set_hint (ck_cursor_get_table (self->cursor), 0, &line->moves[0]);
  set_scene (self, CK_SCENE_BETTER);
}

void
ck_walkthrough_try_again (CkWalkthrough *self)
{
  if (begin_detour (self))
    set_scene (self, CK_SCENE_TRYING);
}

guint
ck_walkthrough_find_turning_point (CkWalkthrough *self, int direction)
{
  guint ply = self->scene != CK_SCENE_GAME && ck_node_get_variation (self->fault) == NULL
                  ? self->fault->ply
                  : ck_review_get_ply (self->review);

  return ck_review_find_turning_point (self->review, ply, direction);
}

void
ck_walkthrough_go_to (CkWalkthrough *self, guint ply)
{
  CkNode *node = ck_node_get_at_ply (ck_cursor_get_document (self->cursor)->root, ply);

  if (node == ck_cursor_get_node (self->cursor) && self->scene == CK_SCENE_GAME)
    return;

  self->is_steering = TRUE;
  ck_cursor_go_to (self->cursor, node);
  set_scene (self, CK_SCENE_GAME);
}
