/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "rules/ck-game.h"
#include "rules/ck-line.h"

G_BEGIN_DECLS

/* Runs the main loop until the condition holds. */
#define ck_test_wait_until(condition)                                                              \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* A NULL FEN is the usual opening position. The first two are English. */
CkPosition ck_test_position (const char *fen);
CkGame *ck_test_game (const char *fen, const char *moves);
CkPosition ck_test_variant_position (CkVariant variant, const char *fen);
CkGame *ck_test_variant_game (CkVariant variant, const char *fen, const char *moves);
CkLine ck_test_line (const CkGame *game, int score);
void ck_test_assert_position (const CkPosition *position, const char *fen);

/* Adds the test once for each rule set, which it gets as GINT_TO_POINTER (). */
void ck_test_add_for_variants (const char *path, GTestDataFunc test);

/* The rows of a tab-separated file, each a GStrv. The path is relative to tests/. */
GPtrArray *ck_test_read_table (const char *path);

void ck_test_remove_tree (const char *path);
/* Runs the tests with a temporary folder as the home, and for the user's data. Not
 * G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
int ck_test_run_in_own_home (void);
/* Only under that. */
void ck_test_empty_home (void);

G_END_DECLS
