/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Without case and accents. NULL is empty. */
char *ck_text_fold (const char *text);
/* The folded words between the separators, which are ASCII. */
GStrv ck_text_split (const char *text, const char *separators);

/* Looks for one player, whatever the case, accents, punctuation and order of the words. */
typedef struct _CkNameSearch CkNameSearch;

/* Each word must begin another word of a name; or, for a whole name, they must be its very words.
 * NULL if the text is NULL or has no word. */
CkNameSearch *ck_name_search_new (const char *text, gboolean is_whole);
void ck_name_search_free (CkNameSearch *self);
gboolean ck_name_search_matches (const CkNameSearch *self, const char *name);

/* A name with all its spellings that count as the same whole name. */
typedef struct
{
  char *name; /* the first of them */
  guint n_games;
  GStrv words;
} CkPlayerName;

gboolean ck_name_search_matches_player (const CkNameSearch *self, const CkPlayerName *player);

/* Lists the players of CkGameItems off the main thread. The array must not change. */
void ck_list_players_async (GPtrArray *games, GAsyncReadyCallback callback, gpointer user_data);
/* Returns CkPlayerNames, those with most games first. */
GPtrArray *ck_list_players_finish (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkNameSearch, ck_name_search_free)

G_END_DECLS
