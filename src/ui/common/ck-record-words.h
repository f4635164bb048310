/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-statistics.h"

G_BEGIN_DECLS

/* Somebody's wins, draws and losses, as plain text. */

/* "7 won". */
char *ck_words_count_games (CkScore score, guint n_games);
/* "7 won, 0 drawn, 4 lost". */
char *ck_words_list_scores (const guint counts[CK_N_SCORES]);
/* The same without the zeros: "7 won, 4 lost". NULL for no games. */
char *ck_words_describe_scores (const guint counts[CK_N_SCORES]);
char *ck_words_describe_record (const CkTally *tally);

G_END_DECLS
