/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/ck-game.h"

G_BEGIN_DECLS

/* The mark of the only move that wins or draws, which books print as a star. */
#define CK_PDN_ONLY_MOVE_GLYPH "$7"
/* Keeps what a file's Result tag said, where PDN or the board does not allow it. */
#define CK_PDN_RESULT_TEXT_TAG "ResultText"

typedef enum
{
  CK_PDN_OK,
  CK_PDN_ILLEGAL,
  CK_PDN_AMBIGUOUS,
  CK_PDN_BAD_POSITION,
  CK_PDN_OTHER_VARIANT,
} CkPdnStatus;

/* All text in an entry is valid UTF-8, and plain: never markup. */
typedef struct
{
  char *name;
  char *value;
} CkPdnTag;

/* A move in the tree of an entry. The root has no move: it stands for the start. */
typedef struct _CkPdnNode CkPdnNode;

struct _CkPdnNode
{
  CkMove move;
  CkPosition position; /* after the move */
  guint ply;           /* the number of moves from the start, this one included */

  char *preface; /* the comment that opens a variation, or NULL */
  char *mark;    /* "!", "?!", "$7", "!$14" and the like, or NULL */
  char *comment; /* or NULL */

  CkPdnNode *parent;
  CkPdnNode *next;        /* the move that continues this line */
  CkPdnNode *alternative; /* the next variation that could be played in place of this move */
};

/* A game or a position. Whoever makes one may change it; once shared it is only read, from any
 * thread. */
typedef struct _CkPdnEntry CkPdnEntry;

struct _CkPdnEntry
{
  guint number; /* in its file, from 1 */
  guint line;   /* where it starts, from 1 */

  CkPdnStatus status;
  char *cause;      /* a translated sentence, without a full stop; NULL if the status is ok */
  guint cause_line; /* where the fault is */
  char *warning;    /* such a sentence about what was put right, or NULL */

  GArray *tags; /* of CkPdnTag, in order; GameType and FEN are written from the game instead */
  CkResult result;

  /* These are NULL for a bad position or another variant, and otherwise hold the legal part. */
  CkGame *game; /* the main line */
  CkPdnNode *root;
  CkPdnNode *last; /* of the main line */

  /* A setup command in mid-game ends that line. The game goes on in another part, which has the
   * same tags, status and result. */
  CkPdnEntry *sequel;

  /*< private >*/
  GPtrArray *nodes;
};

/* Copies the game. A NULL game makes an entry with no moves and no start. */
CkPdnEntry *ck_pdn_entry_new (const CkGame *game);
CkPdnEntry *ck_pdn_entry_ref (CkPdnEntry *entry);
void ck_pdn_entry_unref (CkPdnEntry *entry);
/* For an entry that was made without a game. */
void ck_pdn_entry_set_start (CkPdnEntry *entry, const CkPosition *start);
void ck_pdn_entry_set_place (CkPdnEntry *entry, guint number, guint line);

/* Returns the new part, which the entry owns and which has no start yet. */
CkPdnEntry *ck_pdn_entry_add_sequel (CkPdnEntry *entry);
/* The entry itself if it has no sequel. */
const CkPdnEntry *ck_pdn_entry_get_last_part (const CkPdnEntry *entry);
/* Of the main line, with its sequels. */
guint ck_pdn_entry_count_plies (const CkPdnEntry *entry);

/* Names are compared without regard to case. Returns NULL for a tag that is absent. */
const char *ck_pdn_entry_get_tag (const CkPdnEntry *entry, const char *name);
/* The same, but also NULL for a value that says nothing, such as "" or "?". */
const char *ck_pdn_entry_get_known_tag (const CkPdnEntry *entry, const char *name);
/* The name is a capital, then letters, digits and underscores. Line breaks in the value become
 * blanks. */
void ck_pdn_entry_set_tag (CkPdnEntry *entry, const char *name, const char *value);
/* The player's name, under whichever tag the file gives it, or NULL. */
const char *ck_pdn_entry_get_player (const CkPdnEntry *entry, CkSide side);
/* Sets the result and its tag. An abandoned game has none. */
void ck_pdn_entry_set_result (CkPdnEntry *entry, CkResult result);

/* The node of the main line after that many moves: the root for 0. */
CkPdnNode *ck_pdn_entry_get_node (const CkPdnEntry *entry, guint ply);
/* Adds a legal move after a node: as its continuation if it has none, or else as a variation. */
CkPdnNode *ck_pdn_entry_add_move (CkPdnEntry *entry, CkPdnNode *parent, CkMove move);
/* Adds to the comment that follows the node's move. So that it reads back the same, braces become
 * parentheses, and white space becomes one blank or, between paragraphs, one empty line. */
void ck_pdn_node_add_comment (CkPdnNode *node, const char *text);
void ck_pdn_node_add_preface (CkPdnNode *node, const char *text);
/* The moves from the start up to this one, which may be in a variation. */
CkGame *ck_pdn_node_to_game (const CkPdnNode *node);

/* FALSE for NULL, and for a tag's value that says nothing. */
gboolean ck_pdn_value_is_known (const char *value);
/* “1981” for “1981.??.??”. NULL if nothing is known, or for NULL. */
char *ck_pdn_date_dup_known (const char *date);
/* "1-0" if Dark won, "0-1", "1/2-1/2" or "*". */
const char *ck_pdn_result_to_string (CkResult result);
/* "ok", "illegal", "ambiguous", "bad-position" or "other-variant". */
const char *ck_pdn_status_to_string (CkPdnStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkPdnEntry, ck_pdn_entry_unref)

G_END_DECLS
