/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-pdn-test.h"

#include "rules/pdn/ck-pdn-writer.h"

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
assert_same_line (const CkPdnNode *a, const CkPdnNode *b)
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

  for (guint i = 0; i < entry->tags->len; i++)
    {
      const CkPdnTag *tag = &g_array_index (entry->tags, CkPdnTag, i);

      if (g_ascii_strcasecmp (tag->name, "GameType") != 0 &&
          g_ascii_strcasecmp (tag->name, "FEN") != 0 &&
          !(g_str_equal (tag->name, "Result") && g_str_equal (tag->value, "*")))
        g_string_append_printf (list, "%s=%s\n", tag->name, tag->value);
    }

  return g_string_free (list, FALSE);
}

void
ck_pdn_test_assert_same (const CkPdnEntry *a, const CkPdnEntry *b)
{
  g_autofree char *tags_of_a = list_tags (a);
  g_autofree char *tags_of_b = list_tags (b);

  g_assert_cmpstr (tags_of_a, ==, tags_of_b);
  g_assert_cmpint (a->result, ==, b->result);
  assert_same_line (a->root, b->root);
}

void
ck_pdn_test_assert_round_trip (const CkPdnEntry *entry)
{
  g_autofree char *text = ck_pdn_entry_to_string (entry);
  g_autoptr (CkPdnEntry) again = ck_pdn_test_read_one (text);
  g_autofree char *text_again = ck_pdn_entry_to_string (again);

  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_cmpint (again->status, ==, CK_PDN_OK);
  g_assert_cmpstr (text_again, ==, text);
  ck_pdn_test_assert_same (entry, again);
}
