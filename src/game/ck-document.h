/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ck-node.h"
#include "rules/ck-level.h"

G_BEGIN_DECLS

/* A person, or the computer at a strength. A name is a tag: see ck_document_get_name (). */
typedef struct
{
  gboolean is_computer;
  CkLevel level; /* of the computer */
  int rating;    /* of Matched */
} CkPlayer;

/* What each side gets for a game. With no seconds, there is no clock. */
typedef struct
{
  guint seconds;
  guint increment_sec; /* for each move */
} CkTimeControl;

typedef struct
{
  char *name;
  char *value;
} CkTag;

/* A game, a position, a puzzle or an analysis: two players, tags, a result and a tree of moves.
 * Read its members, and change the tree through the functions. One that is shared with another
 * thread is only read. */
typedef struct _CkDocument CkDocument;

struct _CkDocument
{
  CkPlayer players[CK_N_SIDES];
  GArray *tags; /* of CkTag, in order */
  CkOutcome outcome;

  /* Of a game that is played in the app: see ck-played-game.h. The id is NULL for any other. */
  char *id;
  GDateTime *started;
  GDateTime *finished; /* NULL until the game ends */
  guint preset;        /* the opening plies that nobody chose */
  gboolean assisted;
  guint rematch; /* how many games the same two played in a row before this one */
  CkTimeControl time_control;
  gint64 left_msec[CK_N_SIDES]; /* when the clock last stopped or changed sides */
  char *unknown_members; /* of a later version, as JSON text with a comma before each; or NULL */

  /* These are NULL until it has a start. */
  CkNode *root;
  CkNode *last; /* of the main line */
  CkGame *game; /* the main line */

  /* A setup command in mid-game ends the tree. The game goes on in another part, which shares the
   * tags. */
  CkDocument *sequel;

  /*< private >*/
  GPtrArray *nodes; /* also those that were removed: a node lives as long as its document */
};

/* The game is its main line. NULL is the usual start, with no moves. */
CkDocument *ck_document_new (const CkGame *game);
/* For a reader, which learns the tags before the start. */
CkDocument *ck_document_new_without_start (void);
/* Without its tentative moves. */
CkDocument *ck_document_copy (const CkDocument *self);
CkDocument *ck_document_ref (CkDocument *self);
void ck_document_unref (CkDocument *self);

void ck_document_set_start (CkDocument *self, const CkPosition *start);

/* Returns the new part, which the document owns and which has no start yet. */
CkDocument *ck_document_add_sequel (CkDocument *self);
/* The document itself if it has no sequel. */
const CkDocument *ck_document_get_last_part (const CkDocument *self);
/* The rules of its start; English while it has none. */
CkVariant ck_document_get_variant (const CkDocument *self);
/* Of the main line, with its sequels. */
guint ck_document_count_plies (const CkDocument *self);

/* The node of the main line after that many moves: the root for 0, and NULL past the end. */
CkNode *ck_document_get_node (const CkDocument *self, guint ply);
/* Adds a legal move after a node: as its continuation if it has none, or else as the last
 * variation. */
CkNode *ck_document_add_move (CkDocument *self, CkNode *parent, CkMove move);
/* Goes on from a node by legal moves, adds those that are new, and returns the last. A main line
 * that has moves does not grow: as in PDN, a variation repeats its last move and goes on. */
CkNode *ck_document_add_line (CkDocument *self, CkNode *node, const CkMove *moves, int n_moves);
/* Makes a game from the same start the main line. What stood there becomes a variation. */
void ck_document_set_main_line (CkDocument *self, const CkGame *game);
/* Nodes are numbered as they are added, so these tell where an addition began. NULL past the last.
 */
guint ck_document_count_added (const CkDocument *self);
CkNode *ck_document_get_added (const CkDocument *self, guint number);
/* Puts a move, with all that follows it, at a rank among its alternatives. CK_RANK_REMOVED takes it
 * out of the tree, and any other rank brings it back. */
void ck_document_set_rank (CkDocument *self, CkNode *node, int rank);

/* Names are compared without regard to case. Returns NULL for a tag that is absent. */
const char *ck_document_get_tag (const CkDocument *self, const char *name);
/* The same, but also NULL for a value that says nothing, such as "" or "?". */
const char *ck_document_get_known_tag (const CkDocument *self, const char *name);
/* The name is a capital, then letters, digits and underscores. Line breaks in the value become
 * blanks, and a NULL value removes the tag. */
void ck_document_set_tag (CkDocument *self, const char *name, const char *value);

/* The player's name, or NULL, and the tag that holds it or would. */
const char *ck_document_get_name (const CkDocument *self, CkSide side);
const char *ck_document_get_name_tag (const CkDocument *self, CkSide side);

/* Sets the result and its tag. */
void ck_document_set_result (CkDocument *self, CkResult result);

/* FALSE for NULL, and for a value that says nothing. */
gboolean ck_tag_value_is_known (const char *value);
/* “1981” for “1981.??.??”. NULL if nothing is known, or for NULL. */
char *ck_tag_dup_known_date (const char *date);
/* "1-0" if the side that moves first by the rules won, "0-1", "1/2-1/2" or "*". International has
 * "2-0", "0-2" and "1-1". */
const char *ck_result_to_score (CkVariant variant, CkResult result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkDocument, ck_document_unref)

G_END_DECLS
