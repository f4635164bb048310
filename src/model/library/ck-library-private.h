/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-history.h"
#include "model/library/ck-library.h"

G_BEGIN_DECLS

/* The two files are written in turn, and a crash or a full disk may stop either. So
 * current.json says whatever is needed to put the history right at the next start: a finished game,
 * any other games that the history may lack, and whether its own game was deleted from there. */
#define UNSAVED_MEMBER "unsaved"
#define DELETED_MEMBER "deleted"

/* The current.json of the version before, if it has changed since it was merged. */
typedef struct
{
  CkDocument *game;
  char *unsaved;
  gboolean is_deleted;
  gboolean was_played_last;
  GTask *load_task; /* which waits for the history, since that has a say in whose game it is */
} CkEarlierCurrent;

struct _CkLibrary
{
  GObject parent_instance;

  CkHistory *history;
  CkJsonFile *history_file;
  CkJsonFile *current_file;
  GTask *load_task;

  CkDocument *current;
  gboolean is_current_deleted;
  gboolean is_played; /* since the start */
  gboolean is_edited; /* since it was last on the disk */

  /* current.json has room for one game. The one that was played last has it, and the other goes to
   * the history. */
  CkDocument *stored; /* ours, as the file last had it */
  CkDocument *other;  /* another program's, while the file has that instead */

  GPtrArray *later_games; /* the GBytes of a later build's games in current.json */
  CkEarlierCurrent earlier;
  CkHeir heir;
};

/* Writes current.json if the game has changed, or what is said beside it. */
void ck_library_write_current (CkLibrary *self, gboolean has_game_changed);
/* Keeps a game that is no longer the one in current.json. */
void ck_library_rescue (CkLibrary *self, const CkDocument *document);
/* Gives a load the game to go on with. */
void ck_library_answer (CkLibrary *self, GTask *task);

/* In ck-library-merge.c. The first is for the first content of current.json, and returns whether
 * the load has to wait for the second, which is for when the history is loaded. */
gboolean ck_library_note_earlier (CkLibrary *self, const CkJsonContent *content);
void ck_library_merge_earlier (CkLibrary *self);

static inline gboolean
says_deleted (const CkJsonContent *content)
{
  return g_strcmp0 (g_hash_table_lookup (content->members, DELETED_MEMBER), "true") == 0;
}

G_END_DECLS
