/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-judgement.h"
#include "rules/ck-game.h"

G_BEGIN_DECLS

/* The mark of the only move that wins or draws, which books print as a star. */
#define CK_ONLY_MOVE_GLYPH "$7"

/* The rank of a move that has been taken out of its tree. */
#define CK_RANK_REMOVED (-1)

/* A move in the tree of a document, which owns it. The root has no move: it stands for the start.
 * All text is valid UTF-8, and plain: never markup. */
typedef struct _CkNode CkNode;

struct _CkNode
{
  CkMove move;
  CkPosition position;   /* after the move */
  guint ply;             /* the number of moves from the start, this one included */
  gboolean is_tentative; /* it is only being looked at, like all that follows it */

  char *preface;          /* the comment that opens a variation, or NULL */
  char *mark;             /* "!", "?!", "$7", "!$14" and the like, or NULL */
  char *comment;          /* or NULL */
  CkJudgement *judgement; /* or NULL */

  CkNode *parent;
  CkNode *next;        /* the move that continues this line */
  CkNode *alternative; /* the next variation that could be played in place of this move */
};

/* So that a comment reads back the same from a file, braces become parentheses, and white space
 * becomes one blank or, between paragraphs, one empty line. */
void ck_node_add_comment (CkNode *node, const char *text);
void ck_node_add_preface (CkNode *node, const char *text);
/* What a text becomes as a comment; NULL for nothing. */
char *ck_node_tidy_comment (const char *text);
/* These three copy what they get, and take NULL for none. */
void ck_node_set_comment (CkNode *node, const char *text);
void ck_node_set_mark (CkNode *node, const char *mark);
void ck_node_set_judgement (CkNode *node, const CkJudgement *judgement);

/* The preface and the comment as one text, or NULL. */
char *ck_node_dup_notes (const CkNode *node);
/* The mark as a reader knows it: "!", "?", "!!", "??", "!?", "?!", "*" or "". */
const char *ck_node_get_sign (const CkNode *node);

/* The node for a move that follows this one, or NULL. */
CkNode *ck_node_find_child (const CkNode *node, CkMove move);
/* 0 for the move that continues its parent's line, 1 for the first variation, and so on. */
int ck_node_get_rank (const CkNode *node);
/* FALSE if it, or a move on the way to it, has been removed. */
gboolean ck_node_is_in_tree (const CkNode *node);
CkNode *ck_node_get_line_end (CkNode *node);
/* Back or on along the node's line. A ply past its end is its end. */
CkNode *ck_node_get_at_ply (CkNode *node, guint ply);
/* Whether the other is the node itself, or comes after it. */
gboolean ck_node_leads_to (const CkNode *node, const CkNode *other);
/* The first move of the innermost variation that holds the node; NULL on the main line. */
CkNode *ck_node_get_variation (CkNode *node);
/* From the root, this visits every node, each after its parent. NULL after the last. */
CkNode *ck_node_walk (const CkNode *node);

/* The moves from the start up to this one. */
CkGame *ck_node_to_game (const CkNode *node);

/* Of a node that has a move. */
static inline CkSide
ck_node_get_mover (const CkNode *node)
{
  return ck_side_other (node->position.turn);
}

static inline guint
ck_node_get_move_number (const CkNode *node)
{
  return ck_side_move_number (node->position.variant, ck_node_get_mover (node), node->ply - 1);
}

G_END_DECLS
