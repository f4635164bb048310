/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ck-document.h"

#define BYTE_ORDER_MARK 0xFEFF

/* Files name the players in several ways. The first is PDN's own. */
static const char *const name_tags[CK_N_SIDES][4] = {
  { "Black", "Red", "Nero" },
  { "White", "Bianco" },
};

static CkTag *
find_tag (const CkDocument *self, const char *name)
{
  for (guint i = 0; i < self->tags->len; i++)
    if (g_ascii_strcasecmp (g_array_index (self->tags, CkTag, i).name, name) == 0)
      return &g_array_index (self->tags, CkTag, i);

  return NULL;
}

const char *
ck_document_get_tag (const CkDocument *self, const char *name)
{
  const CkTag *tag = find_tag (self, name);

  return tag != NULL ? tag->value : NULL;
}

gboolean
ck_tag_value_is_known (const char *value)
{
  return value != NULL && value[strspn (value, " ?.-*")] != '\0';
}

const char *
ck_document_get_known_tag (const CkDocument *self, const char *name)
{
  const char *value = ck_document_get_tag (self, name);

  return ck_tag_value_is_known (value) ? value : NULL;
}

static char *
clean_value (const char *value)
{
  char *clean = g_utf8_make_valid (value, -1);
  char *out = clean;

  /* In place, since no character grows. */
  for (const char *in = clean; *in != '\0';)
    {
      gunichar c = g_utf8_get_char (in);

      in = g_utf8_next_char (in);
      if (c != BYTE_ORDER_MARK)
        out += g_unichar_to_utf8 (g_unichar_iscntrl (c) ? ' ' : c, out);
    }
  *out = '\0';

  return clean;
}

void
ck_document_set_tag (CkDocument *self, const char *name, const char *value)
{
  CkTag *tag = find_tag (self, name);
  char *old_value;

  if (value == NULL)
    {
      if (tag != NULL)
        g_array_remove_index (self->tags, tag - &g_array_index (self->tags, CkTag, 0));

      return;
    }

  if (tag == NULL)
    {
      CkTag added = { g_strdup (name), clean_value (value) };

      g_array_append_val (self->tags, added);
      return;
    }

  old_value = tag->value;
  tag->value = clean_value (value);
  g_free (old_value);
}

const char *
ck_document_get_name_tag (const CkDocument *self, CkSide side)
{
  CkSide first = ck_variant_get_rules (ck_document_get_variant (self))->first;
  const char *numbered = side == first ? "P1" : "P2";

  for (const char *const *tag = name_tags[side]; *tag != NULL; tag++)
    if (ck_document_get_known_tag (self, *tag) != NULL)
      return *tag;

  return ck_document_get_known_tag (self, numbered) != NULL ? numbered : name_tags[side][0];
}

const char *
ck_document_get_name (const CkDocument *self, CkSide side)
{
  return ck_document_get_known_tag (self, ck_document_get_name_tag (self, side));
}

void
ck_document_set_result (CkDocument *self, CkResult result)
{
  if (result != self->outcome.result)
    self->outcome = (CkOutcome){ result, CK_REASON_NONE };

  ck_document_set_tag (self, "Result", ck_result_to_score (ck_document_get_variant (self), result));
}

const char *
ck_result_to_score (CkVariant variant, CkResult result)
{
  gboolean counts_double = variant == CK_VARIANT_INTERNATIONAL;

  if (result == CK_RESULT_DRAW)
    return counts_double ? "1-1" : "1/2-1/2";
  if (!ck_result_is_win (result))
    return "*";
  if (ck_result_get_winner (result) == ck_variant_get_rules (variant)->first)
    return counts_double ? "2-0" : "1-0";

  return counts_double ? "0-2" : "0-1";
}

char *
ck_tag_dup_known_date (const char *date)
{
  gsize length = date != NULL ? strlen (date) : 0;

  while (length > 0 && strchr ("?./- ", date[length - 1]) != NULL)
    length--;

  return length > 0 ? g_strndup (date, length) : NULL;
}
