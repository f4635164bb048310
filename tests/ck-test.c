/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"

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
