/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-pdn-test.h"

#include "formats/pdn/ck-pdn-writer.h"

GBytes *
ck_pdn_test_load (const char *path)
{
  g_autoptr (GError) error = NULL;
  gsize length;
  char *contents;

  g_file_get_contents (path, &contents, &length, &error);
  g_assert_no_error (error);

  return g_bytes_new_take (contents, length);
}

GPtrArray *
ck_pdn_test_read_all (CkPdnReader *reader, GError **error)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) ck_pdn_entry_unref);

  for (CkPdnEntry *entry; (entry = ck_pdn_reader_next (reader, error)) != NULL;)
    g_ptr_array_add (entries, entry);

  return entries;
}

CkPdnEntry *
ck_pdn_test_read_one (const char *text)
{
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new_for_text (text);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = ck_pdn_test_read_all (reader, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (entries->len, ==, 1);

  return ck_pdn_entry_ref (entries->pdata[0]);
}

static void
assert_same_line (const CkNode *a, const CkNode *b)
{
  for (; a != NULL && b != NULL; a = a->next, b = b->next)
    {
      g_assert_true (ck_move_equal (a->move, b->move));
      g_assert_true (ck_position_equal (&a->position, &b->position));
      g_assert_cmpstr (a->preface, ==, b->preface);
      g_assert_cmpstr (a->mark, ==, b->mark);
      g_assert_cmpstr (a->comment, ==, b->comment);
      assert_same_line (a->alternative, b->alternative);
    }

  g_assert_true (a == NULL && b == NULL);
}

/* Without what the writer adds of its own accord. */
static char *
list_tags (const CkPdnEntry *entry)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < entry->document->tags->len; i++)
    {
      const CkTag *tag = &g_array_index (entry->document->tags, CkTag, i);

      if (g_ascii_strcasecmp (tag->name, "GameType") != 0 &&
          g_ascii_strcasecmp (tag->name, "FEN") != 0 &&
          !(g_str_equal (tag->name, "Result") && g_str_equal (tag->value, "*")))
        g_string_append_printf (list, "%s=%s\n", tag->name, tag->value);
    }

  return g_string_free (list, FALSE);
}

static void
assert_same_parts (const CkDocument *a, const CkDocument *b)
{
  for (; a != NULL && b != NULL; a = a->sequel, b = b->sequel)
    assert_same_line (a->root, b->root);

  g_assert_true (a == NULL && b == NULL);
}

void
ck_pdn_test_assert_same (const CkPdnEntry *a, const CkPdnEntry *b)
{
  g_autofree char *tags_of_a = list_tags (a);
  g_autofree char *tags_of_b = list_tags (b);

  g_assert_cmpstr (tags_of_a, ==, tags_of_b);
  g_assert_cmpstr (ck_result_to_score (a->document->outcome.result), ==,
                   ck_result_to_score (b->document->outcome.result));

  assert_same_parts (a->document, b->document);
}

/* Every token must be one of PDN 3.0, with one star at the end, and every result one of its own. */
static void
assert_is_standard (const char *text)
{
  static GRegex *token;
  int at = 0;

  if (token == NULL)
    token = g_regex_new ("\\s*+(?:\\[Result \"(?:1-0|0-1|1/2-1/2|0-0|\\*)\"\\]"
                         "|\\[(?!Result )[A-Z][A-Za-z0-9_]* \"(?:[^\"\\\\]|\\\\.)*+\"\\]"
                         "|\\{[^}]*+\\}|[()]|\\$[0-9]+|/FEN \"[^\"]*\"/|[0-9]+\\.(?:\\.\\.)? "
                         "|[1-9][0-9]?(?:[-x][1-9][0-9]?)+[!?]*|\\*\\s*\\z)",
                         G_REGEX_ANCHORED | G_REGEX_RAW, 0, NULL);

  for (gssize length = (gssize) strlen (text); at < length;)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match_full (token, text, length, at, 0, &match, NULL))
        g_assert_cmpstr (text + at, ==, "a token of PDN 3.0");
      g_match_info_fetch_pos (match, 0, NULL, &at);
    }
}

void
ck_pdn_test_assert_round_trip (const CkPdnEntry *entry)
{
  g_autofree char *text = ck_pdn_write (entry->document);
  g_autoptr (CkPdnEntry) again = ck_pdn_test_read_one (text);
  g_autofree char *text_again = ck_pdn_write (again->document);

  g_assert_true (g_utf8_validate (text, -1, NULL));
  assert_is_standard (text);
  g_assert_cmpint (again->status, ==, CK_PDN_OK);
  g_assert_cmpstr (text_again, ==, text);
  ck_pdn_test_assert_same (entry, again);
}

CkDocument *
ck_pdn_test_read_document (const char *text)
{
  g_autoptr (CkPdnEntry) entry = ck_pdn_test_read_one (text);

  g_assert_cmpstr (entry->cause, ==, NULL);

  return ck_document_ref (entry->document);
}

void
ck_pdn_test_assert_moves (const CkDocument *document, const char *expected)
{
  g_autofree char *text = ck_pdn_write (document);
  char *moves = g_strdelimit (strstr (text, "\n\n"), "\n", ' ');

  *strrchr (moves, '*') = '\0';
  g_assert_cmpstr (g_strstrip (moves), ==, expected);
}
