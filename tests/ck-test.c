/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"

#include <glib/gstdio.h>

#include "rules/ck-fen.h"

CkPosition
ck_test_position (const char *fen)
{
  return ck_test_variant_position (CK_VARIANT_ENGLISH, fen);
}

CkPosition
ck_test_variant_position (CkVariant variant, const char *fen)
{
  g_autoptr (GError) error = NULL;
  CkPosition position = ck_position_initial (variant);

  if (fen != NULL)
    ck_fen_parse (variant, fen, &position, &error);
  g_assert_no_error (error);

  return position;
}

CkGame *
ck_test_game (const char *fen, const char *moves)
{
  return ck_test_variant_game (CK_VARIANT_ENGLISH, fen, moves);
}

CkGame *
ck_test_variant_game (CkVariant variant, const char *fen, const char *moves)
{
  g_autoptr (GError) error = NULL;
  CkPosition start = ck_test_variant_position (variant, fen);
  CkGame *game = ck_game_new (&start);

  ck_game_push_line (game, moves, &error);
  g_assert_no_error (error);

  return game;
}

CkLine
ck_test_line (const CkGame *game, int score)
{
  CkLine line = { .score = score, .length = (int) ck_game_get_length (game) };

  for (int ply = 0; ply < line.length; ply++)
    line.moves[ply] = ck_game_get_move (game, (guint) ply);

  return line;
}

void
ck_test_assert_position (const CkPosition *position, const char *fen)
{
  g_autofree char *written = ck_fen_to_string (position);

  g_assert_cmpstr (written, ==, fen);
}

void
ck_test_add_for_variants (const char *path, GTestDataFunc test)
{
  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      g_autofree char *whole = g_strdup_printf ("%s/%s", path, ck_variant_to_nick (variant));

      g_test_add_data_func (whole, GINT_TO_POINTER (variant), test);
    }
}

GPtrArray *
ck_test_read_table (const char *path)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, path, NULL), &text, NULL, &error);
  g_assert_no_error (error);
  lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0' && **line != '#')
      g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));

  g_assert_cmpuint (rows->len, >, 0);

  return rows;
}

void
ck_test_remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      ck_test_remove_tree (child);
    }

  g_assert_no_errno (g_remove (path));
}

int
ck_test_run_in_own_home (void)
{
  g_autofree char *home = g_dir_make_tmp ("checkers-test-XXXXXX", NULL);
  int status;

  g_setenv ("HOME", home, TRUE);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_assert_cmpstr (g_get_home_dir (), ==, home);
  g_assert_cmpstr (g_get_user_data_dir (), ==, home);

  status = g_test_run ();
  ck_test_remove_tree (home);

  return status;
}

void
ck_test_empty_home (void)
{
  g_assert_true (g_str_has_prefix (strrchr (g_get_home_dir (), '/'), "/checkers-test-"));
  ck_test_remove_tree (g_get_home_dir ());
  g_assert_no_errno (g_mkdir (g_get_home_dir (), 0700));
}
