/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/ck-walkthrough.h"

#include "coach/ck-assess.h"

struct _CkWalkthrough
{
  GObject parent_instance;

  CkReview *review;
  CkEditor *editor;
  CkCursor *cursor;

  /* The nodes mean something only outside CK_SCENE_GAME. */
  CkScene scene;
  CkDocument *document;
  CkNode *fault;    /* the move that the detour began at */
  CkNode *subject;  /* that, or the player's try */
  CkNode *end;      /* of the detour */
  CkNode *turn;     /* where the player is to find a move */
  CkLine plan;      /* the best play from there */
  int n_plies_left; /* of the combination that it shows, or 0 */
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

/* Where the pieces that a move's fault is about stand at the cursor. */
static CkSquares
find_marks (CkWalkthrough *self)
{
  CkNode *subject = ck_walkthrough_get_subject (self);
  CkNode *node = ck_cursor_get_node (self->cursor);
  CkSquares marks;

  if (!is_fault (subject) || node->ply + 1 < subject->ply || self->scene == CK_SCENE_TRYING ||
      (self->scene == CK_SCENE_BETTER && ck_judgement_is_punished (subject->judgement)))
    return 0;

  marks = subject->judgement->motif.pieces;

  for (guint ply = subject->ply; ply <= node->ply; ply++)
    marks = ck_pieces_follow (marks, ck_node_get_at_ply (node, ply)->move);

  return marks;
}

static void
set_scene (CkWalkthrough *self, CkScene scene)
{
  self->scene = scene;
  self->is_steering = FALSE;
  ck_table_set_hinted (ck_cursor_get_table (self->cursor), find_marks (self));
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
  self->end = self->turn = fault->parent;
  ck_cursor_go_to (self->cursor, fault->parent);
  self->is_by_hand = FALSE;

  return TRUE;
}

/* The line is from the position before the move. */
static void
make_plan (CkWalkthrough *self, const CkNode *move, const CkLine *line)
{
  g_autoptr (CkGame) game = ck_node_to_game (move->parent);
  CkMotif motif = ck_motif_find (&move->parent->position, ck_motif_count_owed (game), line,
                                 ck_node_get_mover (move));

  self->plan = *line;
  self->n_plies_left = ck_motif_is_combination (&motif) ? motif.length : 0;
}

/* After a sound try, answers it if the combination has another move for the player. */
static gboolean
play_on (CkWalkthrough *self)
{
  const CkJudgement *judgement = self->subject->judgement;
  CkLine reply;

  if (!ck_move_equal (self->subject->move, self->plan.moves[0]))
    make_plan (self, self->subject,
               judgement->verdict == CK_VERDICT_GOOD ? &judgement->played : &judgement->best);

  if (self->n_plies_left <= 2)
    return FALSE;

  reply = ck_line_get_reply (&self->plan);
  self->plan = ck_line_get_reply (&reply);
  self->n_plies_left -= 2;
  self->end = self->turn = ck_editor_add_line (self->editor, self->subject, reply.moves, 1);

  return TRUE;
}

static void
show_try (CkWalkthrough *self)
{
  const CkJudgement *judgement = self->subject->judgement;
  CkScene scene = CK_SCENE_TRIED;

  self->is_steering = TRUE;

  if (judgement != NULL && ck_judgement_is_punished (judgement))
    self->end = ck_editor_add_line (self->editor, self->subject, judgement->played.moves + 1,
                                    judgement->played.length - 1);
  else if (judgement != NULL && !is_fault (self->subject) && play_on (self))
    scene = CK_SCENE_TRYING_ON;
  else if (judgement != NULL && !is_fault (self->subject) && self->turn != self->fault->parent &&
           self->n_plies_left > 0)
    scene = CK_SCENE_SOLVED;

  if (self->end != self->subject)
    {
      ck_cursor_go_to (self->cursor, ck_node_get_at_ply (self->end, self->subject->ply));
      ck_cursor_walk_to (self->cursor, self->end);
    }

  set_scene (self, scene);
}

/* What the review called the best play keeps that verdict, whatever a new search would say. */
static void
judge_try (CkWalkthrough *self, CkNode *node)
{
  self->subject = self->end = node;

  if (node->judgement == NULL && ck_move_equal (node->move, self->plan.moves[0]))
    ck_node_set_judgement (node, &(CkJudgement){ .position = node->parent->position,
                                                 .verdict = CK_VERDICT_BEST,
                                                 .played = self->plan,
                                                 .best = self->plan });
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

  return (self->scene == CK_SCENE_TRYING || self->scene == CK_SCENE_TRYING_ON) &&
         self->is_by_hand && node->parent == self->turn && is_fault (self->fault);
}

static void
on_cursor_changed (CkWalkthrough *self)
{
  if (self->is_steering)
    return;

  if (is_try (self))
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
  self->end = ck_editor_add_line (self->editor, self->subject->parent, line->moves, line->length);
  ck_cursor_go_to (self->cursor, ck_node_get_at_ply (self->end, self->subject->ply - 1));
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
  ck_table_set_arrow (ck_cursor_get_table (self->cursor), &line->moves[0]);
  set_scene (self, CK_SCENE_BETTER);
}

void
ck_walkthrough_try_again (CkWalkthrough *self)
{
  if (!begin_detour (self))
    return;

  make_plan (self, self->fault, &self->fault->judgement->best);
  set_scene (self, CK_SCENE_TRYING);
}

/* The nearest turning point that a side's move led to, or 0. */
static guint
find_own (CkWalkthrough *self, CkSide side, guint ply, int direction)
{
  do
    ply = ck_review_find_turning_point (self->review, ply, direction);
  while (ply != 0 && ck_review_get_judgement (self->review, ply - 1)->position.turn != side);

  return ply;
}

/* The computer's come after all of the person's, so they wait for the end of the review. */
static guint
find_in_turn (CkWalkthrough *self, CkSide person, guint ply, int direction)
{
  CkSide computer = ck_side_other (person);
  gboolean is_at_computers = ply > 0 && find_own (self, computer, ply - 1, 1) == ply;
  guint next = find_own (self, is_at_computers ? computer : person, ply, direction);

  if (next != 0 || is_at_computers == (direction > 0))
    return next;
  if (is_at_computers)
    return find_own (self, person, ck_review_get_length (self->review) + 1, -1);

  return ck_review_is_finished (self->review) ? find_own (self, computer, 0, 1) : 0;
}

guint
ck_walkthrough_find_turning_point (CkWalkthrough *self, int direction)
{
  guint ply = self->scene != CK_SCENE_GAME && ck_node_get_variation (self->fault) == NULL
                  ? self->fault->ply
                  : ck_review_get_ply (self->review);
  CkSide listener = ck_review_get_listener (self->review);

  return listener != CK_NO_LISTENER ? find_in_turn (self, listener, ply, direction)
                                    : ck_review_find_turning_point (self->review, ply, direction);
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
