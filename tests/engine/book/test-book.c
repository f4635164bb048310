/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"
#include "engine/book/ck-book-choice.h"

#define BALLOT "11-15 23-19 8-11"
#define AMPLE (1 << 20)
#define N_TRIES 40

typedef struct
{
  const char *line; /* that leads to the position; its rows follow each other */
  const char *move;
  int score;
  guint64 support;
} Row;

static const Row rows[] = {
  { "", "11-15", 4, AMPLE },        { "", "9-14", -2, AMPLE },
  { "", "9-13", -3, AMPLE },        { "11-15", "23-19", -4, 20 * AMPLE },
  { "11-15", "24-20", -1000, 100 }, { BALLOT, "22-17", 0, AMPLE / 16 },
  { BALLOT, "22-18", -1, AMPLE },   { BALLOT, "27-23", -2, 20 * AMPLE },
};

static GBytes *
write_rows (void)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, TRUE, sizeof (CkBookEntry));

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (CkGame) game = ck_test_game (NULL, rows[i].line);
      CkBookMove move = { .score = rows[i].score, .support = rows[i].support };
      CkBookEntry *entry;

      if (i == 0 || !g_str_equal (rows[i].line, rows[i - 1].line))
        g_array_set_size (entries, entries->len + 1);

      entry = &g_array_index (entries, CkBookEntry, entries->len - 1);
      entry->position = *ck_game_get_position (game);
      g_assert_true (ck_move_parse (&entry->position, rows[i].move, &move.move, NULL));
      entry->moves[entry->length++] = move;
    }

  return ck_book_write (entries);
}

static CkBook *
make_book (void)
{
  g_autoptr (GBytes) bytes = write_rows ();

  return ck_book_new (bytes);
}

static gboolean
look_up (const CkBook *book, const char *line, CkBookEntry *entry)
{
  g_autoptr (CkGame) game = ck_test_game (NULL, line);

  return ck_book_look_up (book, ck_game_get_position (game), entry);
}

static void
test_round_trip (void)
{
  g_autoptr (CkBook) book = make_book ();
  g_autofree char *text = NULL;
  CkBookEntry entry;

  g_assert_cmpuint (ck_book_count_positions (book), ==, 3);
  g_assert_false (look_up (book, "9-14", &entry));
  g_assert_true (look_up (book, "11-15", &entry));

  text = ck_move_to_string (entry.moves[0].move);
  g_assert_cmpint (entry.length, ==, 2);
  g_assert_cmpstr (text, ==, "23-19");
  g_assert_cmpint (entry.moves[0].score, ==, -4);
  g_assert_cmpuint (entry.moves[0].support, ==, 16 * AMPLE);
  g_assert_cmpint (entry.moves[1].score, ==, -CK_BOOK_MAX_SCORE);
  g_assert_cmpuint (entry.moves[1].support, ==, 0);
}

/* Each has its pieces where the start has them. */
static void
test_lookalikes (void)
{
  g_autoptr (CkBook) book = make_book ();
  const CkPosition positions[] = {
    ck_test_position ("W:W21-32:B1-12"),
    ck_test_position ("B:W21-32:BK1,2-12"),
    ck_position_initial (CK_VARIANT_CASUAL),
  };
  CkBookEntry entry;

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    g_assert_false (ck_book_look_up (book, &positions[i], &entry));
}

static void
test_cut_short (void)
{
  g_autoptr (GBytes) bytes = write_rows ();

  for (gsize length = 0; length < g_bytes_get_size (bytes); length++)
    {
      g_autoptr (GBytes) start = g_bytes_new (g_bytes_get_data (bytes, NULL), length);
      g_autoptr (CkBook) book = ck_book_new (start);
      CkBookEntry entry;

      g_assert_cmpuint (ck_book_count_positions (book), ==, 0);
      g_assert_false (look_up (book, "", &entry));
    }
}

static void
assert_legal (const CkBookEntry *entry)
{
  g_assert_cmpint (entry->length, >, 0);

  for (int i = 0; i < entry->length; i++)
    {
      g_autofree char *text = ck_move_to_string (entry->moves[i].move);
      CkMove move;

      g_assert_true (ck_move_parse (&entry->position, text, &move, NULL));
      g_assert_cmpint (entry->moves[i].score, <=, entry->moves[0].score);
    }
}

static void
test_flipped_bits (void)
{
  g_autoptr (GBytes) bytes = write_rows ();
  const char *const lines[] = { "", "11-15", BALLOT };
  gsize length = g_bytes_get_size (bytes);

  for (gsize bit = 0; bit < 8 * length; bit++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (bytes, NULL), length);
      g_autoptr (GBytes) damaged = NULL;
      g_autoptr (CkBook) book = NULL;
      CkBookEntry entry;

      data[bit / 8] ^= 1 << bit % 8;
      damaged = g_bytes_new_take (data, length);
      book = ck_book_new (damaged);

      for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
        if (look_up (book, lines[i], &entry))
          assert_legal (&entry);
    }
}

/* The moves that are ever picked, in the order of the rows. */
static void
assert_choices (const char *line, CkRequest request, const char *expected)
{
  g_autoptr (CkBook) book = make_book ();
  g_autoptr (CkGame) game = ck_test_game (NULL, line);
  g_autoptr (GString) choices = g_string_new (NULL);
  g_autoptr (GHashTable) chosen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  CkLine choice;

  for (int i = 0; i < N_TRIES; i++)
    if (ck_book_choose (book, game, &request, rand, &choice))
      g_hash_table_add (chosen, ck_move_to_string (choice.moves[0]));

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (g_hash_table_remove (chosen, rows[i].move))
      g_string_append_printf (choices, "%s%s", choices->len > 0 ? " " : "", rows[i].move);

  g_assert_cmpstr (choices->str, ==, expected);
}

static void
test_variety (void)
{
  assert_choices ("", (CkRequest){ 0 }, "11-15 9-14");
  assert_choices (BALLOT, (CkRequest){ .nodes = 1000 }, "22-17 22-18");
}

static void
test_support (void)
{
  assert_choices (BALLOT, (CkRequest){ .nodes = AMPLE / 2 }, "22-18");
  assert_choices (BALLOT, (CkRequest){ .nodes = AMPLE / 2 + 1 }, "");
  assert_choices (BALLOT, (CkRequest){ .time_msec = 20 }, "22-18");
  assert_choices (BALLOT, (CkRequest){ .time_msec = 200 }, "");
  assert_choices (BALLOT, (CkRequest){ 0 }, "");
  assert_choices (BALLOT, (CkRequest){ .time_msec = 20, .threads = 8 }, "");
  assert_choices (BALLOT, (CkRequest){ .time_msec = G_MAXINT64 }, "");
}

static void
test_refusals (void)
{
  const gint cancelled = TRUE;

  assert_choices ("11-15", (CkRequest){ .depth = 1 }, "");
  assert_choices ("11-15", (CkRequest){ .cancelled = &cancelled }, "");
  assert_choices ("9-14", (CkRequest){ .nodes = 1 }, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/book/round-trip", test_round_trip);
  g_test_add_func ("/book/lookalikes", test_lookalikes);
  g_test_add_func ("/book/cut-short", test_cut_short);
  g_test_add_func ("/book/flipped-bits", test_flipped_bits);
  g_test_add_func ("/book/variety", test_variety);
  g_test_add_func ("/book/support", test_support);
  g_test_add_func ("/book/refusals", test_refusals);

  return g_test_run ();
}
