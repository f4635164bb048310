/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Encodings, the way bytes arrive, limits, and input that is not PDN. */

#include "ck-pdn-test.h"

#define GAME "[Event \"Café “Noël”\"]\n\n11-15 {déjà\nvu} 22-18 1-0\n"

typedef struct
{
  const char *start;
  gsize length;
  const char *repeated; /* for ever after the start; NULL for an end */
  gsize step;           /* the most that one read gives */
  gsize n_given;
} Feed;

static gssize
read_feed (gpointer user_data, void *buffer, gsize size, GError **error)
{
  Feed *feed = user_data;
  gsize period = feed->repeated != NULL ? strlen (feed->repeated) : 0;
  char *out = buffer;
  gsize n = 0;

  for (; n < size && n < feed->step && (feed->n_given < feed->length || period > 0); n++)
    {
      gsize at = feed->n_given++;

      if (at < feed->length)
        out[n] = feed->start[at];
      else
        out[n] = feed->repeated[(at - feed->length) % period];
    }

  return (gssize) n;
}

static GPtrArray *
read_all (Feed *feed, GError **error)
{
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new (read_feed, feed);

  return ck_pdn_test_read_all (reader, error);
}

static void
assert_reads_as (const char *text, const char *encoding, const char *prefix, const char *ending)
{
  g_autoptr (CkPdnEntry) expected = ck_pdn_test_read_one (text);
  g_autoptr (GString) file = g_string_new (prefix);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = NULL;
  g_autofree char *bytes = NULL;
  Feed feed = { .step = 1 };

  /* Long enough for characters to be split between reads after the encoding is known. */
  for (int i = 0; i < 20; i++)
    g_string_append (file, text);
  g_string_replace (file, "\n", ending, 0);

  bytes = g_convert (file->str, -1, encoding, "UTF-8", NULL, &feed.length, &error);
  feed.start = bytes;
  g_assert_no_error (error);
  entries = read_all (&feed, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (entries->len, ==, 20);

  for (guint i = 0; i < entries->len; i++)
    {
      const CkPdnEntry *entry = entries->pdata[i];

      ck_pdn_test_assert_same (entry, expected);
      g_assert_cmpuint (entry->line, ==, 4 * i + 1);
    }
}

static void
test_encodings (void)
{
  static const char *const endings[] = { "\n", "\r\n", "\r" };
  static const char *const unicode[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one (GAME);

  g_assert_cmpstr (ck_document_get_tag (entry->document, "Event"), ==, "Café “Noël”");

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      assert_reads_as (GAME, "WINDOWS-1252", "", endings[i]);

      for (gsize j = 0; j < G_N_ELEMENTS (unicode); j++)
        {
          assert_reads_as ("[Site \"👑\"]" GAME, unicode[j], "", endings[i]);
          assert_reads_as ("[Site \"👑\"]" GAME, unicode[j], "\uFEFF", endings[i]);
        }
    }
}

static void
test_mixed_encodings (void)
{
  g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one ("11-15 {é \xE9 \x80 \x9F \x1B} *\x1A");

  g_assert_cmpstr (entry->document->last->comment, ==, "é é € Ÿ");
}

static void
test_named_encodings (void)
{
  static const char *const cases[][2] = {
    { "WINDOWS-1251", "Чёрный" }, { "KOI8-R", "Белый" },
    { "SHIFT_JIS", "表示" },      { "UTF-32", "👑" },
    { "CP1255", "שחור" },         { "ISO-8859-2", "Łódź" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("%600s9-13 22-18 %s", "", cases[i][1]);
      Feed feed = { .step = 1 };
      g_autofree char *bytes = g_convert (text, -1, cases[i][0], "UTF-8", NULL, &feed.length, NULL);
      g_autoptr (CkPdnReader) reader = ck_pdn_reader_new (read_feed, &feed);
      g_autoptr (CkPdnEntry) entry = NULL;

      feed.start = bytes;
      g_assert_true (ck_pdn_reader_set_encoding (reader, cases[i][0], NULL));
      entry = ck_pdn_reader_next (reader, NULL);
      g_assert_cmpstr (entry->document->last->comment, ==, cases[i][1]);
      g_assert_false (ck_pdn_reader_has_guessed_encoding (reader));
    }
}

static void
test_wrong_encoding (void)
{
  g_autoptr (CkPdnReader) reader =
      ck_pdn_reader_new_for_text ("[A \"1\"] 9-13\n[A \"2\"] 9-13\n{\xE9}");
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = NULL;

  g_assert_true (ck_pdn_reader_set_encoding (reader, "UTF-8", NULL));
  entries = ck_pdn_test_read_all (reader, &error);
  g_assert_cmpuint (entries->len, ==, 1);
  g_assert_error (error, CK_PDN_ERROR, CK_PDN_ERROR_ENCODING);
  g_assert_cmpstr (error->message, ==, "Line 3: The text is not valid UTF-8");
}

static void
test_damaged_utf16 (void)
{
  static const char bytes[] = "\xFF\xFE"
                              "9\0-\0"
                              "1\0"
                              "3\0{\0\x00\xD8"
                              "a\0}\0\x1A";
  g_autoptr (GPtrArray) entries = read_all (&(Feed){ bytes, sizeof bytes - 1, NULL, 1 }, NULL);

  g_assert_cmpstr (((CkPdnEntry *) entries->pdata[0])->document->last->comment, ==, "\uFFFDa");
}

static void
test_not_pdn (void)
{
  static const char *const texts[] = {
    "",
    " \n",
    "Dear Ann, see pages 11-15 of the book that I sent on 2024-01-15. We won 1-0.",
    "{\"version\": 1, \"moves\": [\"11-15\", \"22-18\"]}",
    "[remote \"origin\"]\n\turl = here\n",
    "B: Wyllie: Black",
    "1\n2\n3\n4\n",
    "11.15 12.5 13.25\n",
    "\x89PNG\r\n\x1A\n\x01\x02\x03\x04 11-15 22-18 15x22 25x18",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (CkPdnReader) reader = ck_pdn_reader_new_for_text (texts[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (ck_pdn_reader_next (reader, &error));
      g_assert_error (error, CK_PDN_ERROR, CK_PDN_ERROR_NOT_PDN);
    }
}

static void
test_endless (void)
{
  static const struct
  {
    const char *start;
    const char *repeated;
    CkPdnError code;
  } cases[] = {
    { "", "\x01", CK_PDN_ERROR_NOT_PDN },
    { "", "Nothingbutwordsandwordsandwords ", CK_PDN_ERROR_NOT_PDN },
    { "", "Nothingbutwordsandwordsandwords 1-0\n", CK_PDN_ERROR_NOT_PDN },
    { "11-15 {", "a", CK_PDN_ERROR_LIMIT },
    { "11-15 ", "(", CK_PDN_ERROR_LIMIT },
    { "", "[A \"b\"]", CK_PDN_ERROR_LIMIT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Feed feed = { cases[i].start, strlen (cases[i].start), cases[i].repeated, G_MAXSIZE };
      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) entries = read_all (&feed, &error);

      g_assert_error (error, CK_PDN_ERROR, (int) cases[i].code);
      g_assert_cmpuint (entries->len, ==, 0);
      g_assert_cmpuint (feed.n_given, <, 2 * CK_PDN_MAX_ENTRY_BYTES);
    }
}

static void
test_limits (void)
{
  static const struct
  {
    const char *start;
    const char *opening; /* these two are repeated, up to the limit and then past it */
    const char *closing;
    const char *end;
    gsize limit;
    const char *message;
  } cases[] = {
    { "[FEN \"B:WK32:BK1\"] ", "1-5 32-28 5-1 28-32 ", "", "", CK_PDN_MAX_PLIES / 4,
      "Line 2: A game has too many moves (the limit is 10000)" },
    { "9-13 ", "(9-14 ", ")", "", CK_PDN_MAX_NESTING,
      "Line 2: Parentheses are nested too deeply (the limit is 100)" },
    { "9-13 ", "(9-14) ", "", "", CK_PDN_MAX_VARIATIONS,
      "Line 2: A move has too many variations (the limit is 100)" },
    { "9-13 {", "abcdefgh", "", "}", CK_PDN_MAX_COMMENT_BYTES / 8,
      "Line 2: A comment has too many bytes (the limit is 1048576)" },
    { "", "/FEN \"B:W32:B1\"/ 1-5 ", "", "", CK_PDN_MAX_SETUPS,
      "Line 2: An entry has too many setup commands (the limit is 100)" },
    { "", "[A \"b\"]", "", "", CK_PDN_MAX_TAGS,
      "Line 2: An entry has too many tags (the limit is 256)" },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      gsize excess = i % 2;
      g_autoptr (GString) text = g_string_new ("11-15 *\n");
      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) entries = NULL;

      g_string_append (text, cases[i / 2].start);
      for (gsize n = 0; n < cases[i / 2].limit + excess; n++)
        g_string_append (text, cases[i / 2].opening);
      for (gsize n = 0; n < cases[i / 2].limit + excess; n++)
        g_string_append (text, cases[i / 2].closing);
      g_string_append (text, cases[i / 2].end);

      entries = read_all (&(Feed){ text->str, text->len, NULL, G_MAXSIZE }, &error);
      g_assert_cmpuint (entries->len, ==, 2 - excess);
      g_assert_cmpstr (error != NULL ? error->message : NULL, ==,
                       excess > 0 ? cases[i / 2].message : NULL);

      if (excess == 0)
        ck_pdn_test_assert_round_trip (entries->pdata[1]);
    }
}

/* Each of these would take many minutes if its cost grew with the square of its size. */
static void
test_repetitions (void)
{
  static const char *const cases[][2] = {
    { "", "[Event \"a] " },       { "", "[Event \"a] 9-13 * " }, { "", "[Event “a] " },
    { "9-13 ", "{a{b} " },        { "9-13 ", "wins 9-13 " },     { "9-13 ", "drawn. If 9-13 " },
    { "9-13 ", "\n\n(a) 9-13" },  { "9-13 ", "1923 " },          { "9-13 ", "B:W1," },
    { "9-13 * ", "see 9-13 a " }, { "9-13 ", "1\n\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new ("[Site \"a\"] ");
      g_autoptr (GPtrArray) entries = NULL;
      g_autoptr (GError) error = NULL;

      g_string_append (text, cases[i][0]);
      while (text->len < CK_PDN_MAX_COMMENT_BYTES - 100)
        g_string_append (text, cases[i][1]);

      entries = read_all (&(Feed){ text->str, text->len, NULL, G_MAXSIZE }, &error);
      g_assert_no_error (error);
      g_assert_cmpuint (entries->len, >, 0);
    }
}

static void
test_file_size (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (ck_pdn_check_file_size (CK_PDN_MAX_FILE_BYTES, NULL));
  g_assert_false (ck_pdn_check_file_size (CK_PDN_MAX_FILE_BYTES + 1, &error));
  g_assert_error (error, CK_PDN_ERROR, CK_PDN_ERROR_LIMIT);
}

static void
test_reads_as_it_goes (void)
{
  Feed feed = { "", 0, GAME, G_MAXSIZE };
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new (read_feed, &feed);

  for (guint number = 1; number <= 5000; number++)
    {
      g_autoptr (CkPdnEntry) entry = ck_pdn_reader_next (reader, NULL);

      g_assert_cmpuint (entry->number, ==, number);
      g_assert_cmpuint (feed.n_given - number * strlen (GAME), <, 100000);
    }
}

static gssize
fail_to_read (gpointer user_data, void *buffer, gsize size, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_IO, "Broken");

  return -1;
}

static void
test_read_error (void)
{
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new (fail_to_read, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (ck_pdn_reader_next (reader, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_IO);
  g_clear_error (&error);
  g_assert_null (ck_pdn_reader_next (reader, &error));
  g_assert_no_error (error);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pdn/input/encodings", test_encodings);
  g_test_add_func ("/pdn/input/mixed-encodings", test_mixed_encodings);
  g_test_add_func ("/pdn/input/named-encodings", test_named_encodings);
  g_test_add_func ("/pdn/input/wrong-encoding", test_wrong_encoding);
  g_test_add_func ("/pdn/input/damaged-utf-16", test_damaged_utf16);
  g_test_add_func ("/pdn/input/repetitions", test_repetitions);
  g_test_add_func ("/pdn/input/not-pdn", test_not_pdn);
  g_test_add_func ("/pdn/input/endless", test_endless);
  g_test_add_func ("/pdn/input/limits", test_limits);
  g_test_add_func ("/pdn/input/file-size", test_file_size);
  g_test_add_func ("/pdn/input/reads-as-it-goes", test_reads_as_it_goes);
  g_test_add_func ("/pdn/input/read-error", test_read_error);

  return g_test_run ();
}
