/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "rules/ck-game.h"

G_BEGIN_DECLS

#define CK_TYPE_PROGRESS (ck_progress_get_type ())

typedef enum
{
  CK_PUZZLE_UNTRIED,
  CK_PUZZLE_FAILED,
  CK_PUZZLE_SOLVED,
} CkPuzzleState;

typedef struct
{
  CkPuzzleState state;
  CkPuzzleState first; /* how the first try went */
  gint64 turn;         /* its place among the person's first tries; 0 if version 1.0 recorded it */
} CkPuzzleRecord;

typedef enum
{
  CK_LINE_UNTRIED,
  CK_LINE_MISSED,
  CK_LINE_DONE,
} CkLineState;

/* Beyond this, the oldest practised lines are forgotten: those that are done go first. */
#define CK_PROGRESS_MAX_LINES 2000

/* What each person has learnt, kept in progress.json: the lessons done, the puzzles tried, the
 * lines practised, and the shots missed in reviewed games. The disk is not touched before the first
 * load or change, and a change that comes before the file has been read is applied afterwards. What
 * another program writes meanwhile is kept.
 *
 * Property "person": whoever is learning, a name or "". Calls that take no person are about them.
 * Read-only property "failure": why the file cannot be read or written at present, or NULL.
 * Signal "changed": the file has been read, or something differs.
 * Signal "problem" (const char *message): something that the user should be told, as plain text. */
G_DECLARE_FINAL_TYPE (CkProgress, ck_progress, CK, PROGRESS, GObject)

CkProgress *ck_progress_new (const char *folder);

/* Begins to read the file, unless that has begun. */
void ck_progress_load (CkProgress *self);
gboolean ck_progress_is_loaded (CkProgress *self);
/* Returns when everything is on the disk. For quitting. */
void ck_progress_flush (CkProgress *self);
const char *ck_progress_get_failure (CkProgress *self);

const char *ck_progress_get_person (CkProgress *self);
void ck_progress_set_person (CkProgress *self, const char *person);
/* The names that have any progress, the latest first. */
GStrv ck_progress_list_people (CkProgress *self);
gboolean ck_progress_has_unnamed (CkProgress *self);
/* Gives a person a copy of what was learnt without a name, where they have nothing of their own.
 * The file must have been read. */
void ck_progress_claim_unnamed (CkProgress *self, const char *person);

gboolean ck_progress_is_lesson_done_by (CkProgress *self, const char *person, const char *id);
gboolean ck_progress_is_lesson_done (CkProgress *self, const char *id);
void ck_progress_finish_lesson (CkProgress *self, const char *id);

/* A puzzle is known by its FEN, after the nick of its rule set and a slash unless that is English.
 */
char *ck_progress_dup_puzzle_id (const CkPosition *start);
CkPuzzleRecord ck_progress_get_puzzle_record (CkProgress *self, const char *person, const char *id);
CkPuzzleState ck_progress_get_puzzle_state (CkProgress *self, const char *id);
void ck_progress_record_puzzle (CkProgress *self, const char *id, gboolean solved);
/* Whether a puzzle of a rule set other than English stands as failed. */
gboolean ck_progress_has_failed_in (CkProgress *self, CkVariant variant);
/* How many other puzzles have been tried since this one was. */
guint ck_progress_count_tried_since (CkProgress *self, const char *id);
/* Whether the puzzle that was tried last had been tried before, with others in between. */
gboolean ck_progress_was_last_try_a_return (CkProgress *self);

CkLineState ck_progress_get_line_state (CkProgress *self, guint64 key);
void ck_progress_record_line (CkProgress *self, guint64 key, CkLineState state);

/* The game starts where the shot was missed, and its moves are the solution, ending with one of the
 * solver's. A position that is already there is left as it is. */
void ck_progress_add_missed_shot (CkProgress *self, const char *person, const CkGame *solution);
/* The solutions, which stay the progress's own. */
GPtrArray *ck_progress_list_missed_shots (CkProgress *self);

G_END_DECLS
