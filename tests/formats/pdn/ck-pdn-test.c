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

GPtrArray *
ck_pdn_test_read_bytes (GBytes *bytes, CkPdnPolicy policy)
{
  for (int n_readings = 1;; n_readings++)
    {
      g_autoptr (CkPdnReader) reader = ck_pdn_reader_new_for_bytes (bytes);
      g_autoptr (GPtrArray) entries = NULL;
      g_autoptr (GError) error = NULL;

      ck_pdn_reader_set_policy (reader, &policy);
      entries = ck_pdn_test_read_all (reader, &error);
      g_assert_no_error (error);

      if (!ck_pdn_reader_revise_policy (reader, &policy))
        return g_steal_pointer (&entries);

      g_assert_cmpint (n_readings, <, 3);
    }
}

GPtrArray *
ck_pdn_test_read_text (const char *text, CkPdnScope scope, CkVariant variant)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ck_pdn_test_read_bytes (bytes, (CkPdnPolicy){ scope, variant });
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
          !(entry->variant == CK_VARIANT_CASUAL && g_str_equal (tag->name, "Variant")) &&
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
  g_assert_cmpstr (ck_result_to_score (a->variant, a->document->outcome.result), ==,
                   ck_result_to_score (b->variant, b->document->outcome.result));

  assert_same_parts (a->document, b->document);
}

/* Every token must be one of PDN 3.0, with one star at the end, and every result one of its own. */
static GRegex *
compile_token (CkVariant variant)
{
  gboolean is_algebraic = variant == CK_VARIANT_RUSSIAN || variant == CK_VARIANT_BRAZILIAN;
  const char *square = is_algebraic ? "[a-h][1-8]" : "[1-9][0-9]?";
  g_autofree char *pattern =
      g_strdup_printf ("\\s*+(?:\\[Result \"(?:%s|0-0|\\*)\"\\]"
                       "|\\[(?!Result )[A-Z][A-Za-z0-9_]* \"(?:[^\"\\\\]|\\\\.)*+\"\\]"
                       "|\\{[^}]*+\\}|[()]|\\$[0-9]+|/FEN \"[^\"]*\"/|[0-9]+\\.(?:\\.\\.)? "
                       "|%s(?:[-%c]%s)+[!?]*|\\*\\s*\\z)",
                       variant == CK_VARIANT_INTERNATIONAL ? "2-0|0-2|1-1" : "1-0|0-1|1/2-1/2",
                       square, variant == CK_VARIANT_RUSSIAN ? ':' : 'x', square);

  return g_regex_new (pattern, G_REGEX_ANCHORED | G_REGEX_RAW, 0, NULL);
}

static void
assert_is_standard (const char *text, CkVariant variant)
{
  static GRegex *tokens[CK_N_VARIANTS];
  int at = 0;

  if (tokens[variant] == NULL)
    tokens[variant] = compile_token (variant);

  for (gssize length = (gssize) strlen (text); at < length;)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match_full (tokens[variant], text, length, at, 0, &match, NULL))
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
  assert_is_standard (text, entry->variant);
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
