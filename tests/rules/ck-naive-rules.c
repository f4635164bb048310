/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-naive-rules.h"

#define MAX_SIZE 10

/* Cells hold “d” or “l” for a man, a capital for a king, “x” for a piece just jumped, or 0. The
 * moving piece is lifted off the board. */
typedef struct
{
  char cells[MAX_SIZE][MAX_SIZE];
  char piece;
  int row;
  int column;
  gboolean began_as_king;
  char taken[32]; /* “k” or “m” for each piece, in order */
  char text[128];
} Path;

typedef struct
{
  CkVariant variant;
  int size;
  char mover;
  GHashTable *moves;
  char best_claim[64];
} Turn;

static gboolean
is_one_of (const Turn *turn, const char *nicks)
{
  return strstr (nicks, ck_variant_to_nick (turn->variant)) != NULL;
}

static int
get_number (const Turn *turn, int row, int column)
{
  return (row * turn->size + column) / 2 + 1;
}

static void
go_to (const Turn *turn, Path *path, const char *separator, int row, int column)
{
  char name[16];

  if (is_one_of (turn, "russian brazilian"))
    g_snprintf (name, sizeof name, "%c%d", 'a' + column, 8 - row);
  else if (is_one_of (turn, "italian"))
    g_snprintf (name, sizeof name, "%d", get_number (turn, row, 7 - column));
  else if (is_one_of (turn, "spanish"))
    g_snprintf (name, sizeof name, "%d", get_number (turn, 7 - row, column));
  else
    g_snprintf (name, sizeof name, "%d", get_number (turn, row, column));

  g_strlcat (path->text, separator, sizeof path->text);
  g_strlcat (path->text, name, sizeof path->text);
  path->row = row;
  path->column = column;
}

static gboolean
is_playable (const Turn *turn, int row, int column)
{
  return row >= 0 && row < turn->size && column >= 0 && column < turn->size &&
         (row + column) % 2 == 1;
}

static gboolean
is_free (const Turn *turn, const Path *path, int row, int column)
{
  return is_playable (turn, row, column) && path->cells[row][column] == 0;
}

static gboolean
may_head (char piece, int down)
{
  return g_ascii_isupper (piece) || down == (piece == 'd' ? 1 : -1);
}

static int
get_range (const Turn *turn, char piece)
{
  return g_ascii_isupper (piece) && !is_one_of (turn, "english casual italian") ? MAX_SIZE : 1;
}

static void
crown_if_due (const Turn *turn, Path *path)
{
  if (path->row == (turn->mover == 'd' ? turn->size - 1 : 0))
    path->piece = g_ascii_toupper (path->piece);
}

/* Text that sorts later for a capture with a better claim. Returns FALSE if one is known. */
static gboolean
press_claim (Turn *turn, const Path *path)
{
  char claim[sizeof turn->best_claim] = "";
  char kings_first[sizeof path->taken];
  int n_pieces = (int) strlen (path->taken);
  int n_kings = 0;

  for (int i = 0; i <= n_pieces; i++)
    {
      n_kings += path->taken[i] == 'k';
      kings_first[i] = path->taken[i] == 'k' ? 'z' : path->taken[i];
    }

  if (is_one_of (turn, "brazilian international"))
    g_snprintf (claim, sizeof claim, "%02d", n_pieces);
  else if (is_one_of (turn, "spanish"))
    g_snprintf (claim, sizeof claim, "%02d %02d", n_pieces, n_kings);
  else if (is_one_of (turn, "italian"))
    g_snprintf (claim, sizeof claim, "%02d %d %02d %s", n_pieces, path->began_as_king, n_kings,
                kings_first);

  if (strcmp (claim, turn->best_claim) > 0)
    {
      g_hash_table_remove_all (turn->moves);
      g_strlcpy (turn->best_claim, claim, sizeof claim);
    }

  return g_str_equal (claim, turn->best_claim);
}

static void
finish (Turn *turn, Path path)
{
  CkPosition *after;

  if (path.taken[0] != '\0' && !press_claim (turn, &path))
    return;

  crown_if_due (turn, &path);
  path.cells[path.row][path.column] = path.piece;
  after = g_new0 (CkPosition, 1);
  after->turn = turn->mover == 'd' ? CK_SIDE_LIGHT : CK_SIDE_DARK;
  after->variant = turn->variant;

  for (int r = 0; r < turn->size; r++)
    for (int c = 0; c < turn->size; c++)
      {
        guint64 bit = (guint64) 1 << (get_number (turn, r, c) - 1);
        char cell = path.cells[r][c];

        after->pieces[CK_SIDE_DARK] |= cell == 'd' || cell == 'D' ? bit : 0;
        after->pieces[CK_SIDE_LIGHT] |= cell == 'l' || cell == 'L' ? bit : 0;
        after->kings |= cell == 'D' || cell == 'L' ? bit : 0;
      }

  g_hash_table_insert (turn->moves, g_strdup (path.text), after);
}

static gboolean jump (Turn *turn, const Path *path);

static gboolean
jump_one_way (Turn *turn, const Path *path, int down, int right)
{
  int range = get_range (turn, path->piece);
  int r = path->row + down;
  int c = path->column + right;
  Path ends[MAX_SIZE];
  int n_ends = 0;
  gboolean goes_on = FALSE;
  char victim;

  for (; range > 1 && is_free (turn, path, r, c); r += down)
    c += right;

  victim = is_playable (turn, r, c) ? path->cells[r][c] : 0;
  if (g_ascii_tolower (victim) != (turn->mover == 'd' ? 'l' : 'd') ||
      (is_one_of (turn, "italian") && g_ascii_isupper (victim) && !path->began_as_king))
    return FALSE;

  for (int n = 1; n <= range && is_free (turn, path, r + n * down, c + n * right); n++)
    {
      Path *next = &ends[n_ends++];

      *next = *path;
      next->cells[r][c] = 'x';
      g_strlcat (next->taken, g_ascii_isupper (victim) ? "k" : "m", sizeof next->taken);
      go_to (turn, next, "x", r + n * down, c + n * right);
      if (is_one_of (turn, "russian"))
        crown_if_due (turn, next);

      goes_on |= jump (turn, next);
    }

  for (int i = 0; i < n_ends && !goes_on; i++)
    finish (turn, ends[i]);

  return n_ends > 0;
}

static gboolean
jump (Turn *turn, const Path *path)
{
  gboolean has_jumped = FALSE;

  for (int down = -1; down <= 1; down += 2)
    for (int right = -1; right <= 1; right += 2)
      if (may_head (path->piece, down) || is_one_of (turn, "pool russian brazilian international"))
        has_jumped |= jump_one_way (turn, path, down, right);

  return has_jumped;
}

static gboolean
step (Turn *turn, const Path *path)
{
  gboolean has_stepped = FALSE;

  for (int down = -1; down <= 1; down += 2)
    for (int right = -1; right <= 1; right += 2)
      for (int n = 1; n <= get_range (turn, path->piece) && may_head (path->piece, down) &&
                      is_free (turn, path, path->row + n * down, path->column + n * right);
           n++)
        {
          Path next = *path;

          go_to (turn, &next, "-", path->row + n * down, path->column + n * right);
          finish (turn, next);
          has_stepped = TRUE;
        }

  return has_stepped;
}

static gboolean
try_each_piece (Turn *turn, const Path *board, gboolean by_jumping)
{
  gboolean has_moved = FALSE;

  for (int row = 0; row < turn->size; row++)
    for (int column = 0; column < turn->size; column++)
      if (g_ascii_tolower (board->cells[row][column]) == turn->mover)
        {
          Path path = *board;

          path.piece = path.cells[row][column];
          path.began_as_king = g_ascii_isupper (path.piece);
          path.cells[row][column] = 0;
          go_to (turn, &path, "", row, column);
          has_moved |= (by_jumping ? jump : step) (turn, &path);
        }

  return has_moved;
}

GHashTable *
ck_naive_list_moves (const CkPosition *position)
{
  static const char letters[CK_N_PIECES] = { 0, 'd', 'D', 'l', 'L' };
  Turn turn = {
    .variant = position->variant,
    .size = position->variant == CK_VARIANT_INTERNATIONAL ? 10 : 8,
    .mover = position->turn == CK_SIDE_DARK ? 'd' : 'l',
    .moves = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
  };
  Path board = { 0 };

  for (int row = 0; row < turn.size; row++)
    for (int column = 0; column < turn.size; column++)
      if (is_playable (&turn, row, column))
        board.cells[row][column] =
            letters[ck_position_get_piece (position, get_number (&turn, row, column))];

  if (!try_each_piece (&turn, &board, TRUE) || is_one_of (&turn, "casual"))
    try_each_piece (&turn, &board, FALSE);

  return turn.moves;
}
