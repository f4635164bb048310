/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-stretch.h"

#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-afterword.h"
#include "formats/pdn/ck-pdn-game-text.h"
#include "formats/pdn/ck-pdn-prose.h"
#include "formats/pdn/ck-pdn-tag.h"

typedef struct
{
  CkPdnStretch *stretch;
  CkPdnSource *source;

  GHashTable *earlier_names; /* of the tags before this block, or NULL */
  guint block;               /* the index of the tag after the latest empty line or comment */
  guint n_rare_tags;
  char *first_name;
  gboolean has_fen;
  gboolean has_result_tag;
  guint restart; /* the tag with which another entry would begin, or 0 */

  CkPdnGameText text;
} Gatherer;

/* Gives back the tags from the index on, and whatever lies among them. */
static void
end_before_tag (CkPdnStretch *stretch, guint index)
{
  GArray *tokens = stretch->line.tokens;

  stretch->end = g_array_index (stretch->tags, CkPdnToken, index).start;
  g_array_set_size (stretch->tags, index);

  while (tokens->len > 0 &&
         g_array_index (tokens, CkPdnToken, tokens->len - 1).start > stretch->end)
    g_array_set_size (tokens, tokens->len - 1);
}

/* Whether an empty line or a comment lies before a tag and after the one before. */
static gboolean
begins_block (const Gatherer *self, guint index)
{
  const CkPdnToken *tag = &g_array_index (self->stretch->tags, CkPdnToken, index);
  const GArray *tokens = self->stretch->line.tokens;

  return ck_pdn_prose_get_step (self->source, tag[-1].end, tag) == CK_PDN_STEP_PARAGRAPH ||
         (tokens->len > 0 && g_array_index (tokens, CkPdnToken, tokens->len - 1).end > tag[-1].end);
}

static void
begin_block (Gatherer *self, guint index)
{
  if (self->earlier_names == NULL)
    self->earlier_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (; self->block < index; self->block++)
    g_hash_table_add (self->earlier_names,
                      ck_pdn_tag_dup_name (self->source, &g_array_index (self->stretch->tags,
                                                                         CkPdnToken, self->block)));
}

/* An entry may have neither moves nor a result. It has ended where a block of tags begins that
 * repeats one of its own, and at the latest with a second FEN or result. */
static gboolean
gather_tag (Gatherer *self, const CkPdnToken *token)
{
  CkPdnStretch *stretch = self->stretch;
  g_autofree char *name = ck_pdn_tag_dup_name (self->source, token);
  gboolean is_fen = g_str_equal (name, "FEN");
  gboolean is_result = g_str_equal (name, "Result");
  guint index = stretch->tags->len;

  g_array_append_vals (stretch->tags, token, 1);
  stretch->line.is_in_prose = stretch->line.is_move_due = FALSE;

  if (index == 0)
    self->first_name = g_strdup (name);
  else if (begins_block (self, index))
    begin_block (self, index);

  if ((self->has_fen || self->has_result_tag) && self->restart == 0 &&
      g_str_equal (name, self->first_name))
    self->restart = index;

  if (self->earlier_names != NULL && g_hash_table_contains (self->earlier_names, name))
    {
      end_before_tag (stretch, self->block);
      return FALSE;
    }

  if ((is_fen && self->has_fen) || (is_result && self->has_result_tag && self->restart != 0))
    {
      end_before_tag (stretch, self->restart != 0 ? self->restart : index);
      return FALSE;
    }

  self->has_fen = self->has_fen || is_fen;
  self->has_result_tag = self->has_result_tag || is_result;

  if (!ck_pdn_tag_is_common (name) && ++self->n_rare_tags > CK_PDN_MAX_TAGS)
    ck_pdn_source_refuse (self->source, token->start, _ ("An entry has too many tags"),
                          CK_PDN_MAX_TAGS);

  return TRUE;
}

/* Returns FALSE once the stretch has ended. */
static gboolean
gather_token (Gatherer *self)
{
  CkPdnStretch *stretch = self->stretch;
  gboolean has_begun = stretch->line.n_moves > 0 || stretch->n_setups > 0;
  CkPdnToken token;

  ck_pdn_line_scan (&stretch->line, self->source, stretch->end, G_MAXUINT, &token);
  stretch->is_last = token.kind == CK_PDN_TOKEN_END;

  if (stretch->is_last || (token.kind == CK_PDN_TOKEN_TAG && has_begun))
    return FALSE;

  if (token.kind == CK_PDN_TOKEN_SETUP && ++stretch->n_setups > CK_PDN_MAX_SETUPS)
    ck_pdn_source_refuse (self->source, token.start, _ ("An entry has too many setup commands"),
                          CK_PDN_MAX_SETUPS);

  if (stretch->line.n_moves > 0 && token.kind != CK_PDN_TOKEN_RESULT)
    return ck_pdn_game_text_add (&self->text, &token);

  stretch->end = token.end;

  if (token.kind == CK_PDN_TOKEN_TAG)
    return gather_tag (self, &token);

  if (token.kind != CK_PDN_TOKEN_RESULT)
    {
      ck_pdn_line_add (&stretch->line, &token);
      return TRUE;
    }

  stretch->has_result = TRUE;
  stretch->result = token.result;
  stretch->result_end = token.end;
  ck_pdn_afterword_gather (stretch, self->source);

  return FALSE;
}

void
ck_pdn_stretch_read (CkPdnStretch *stretch, CkPdnSource *source)
{
  Gatherer gatherer = { stretch, source, .text = { stretch, source } };

  *stretch = (CkPdnStretch){ .tags = g_array_new (FALSE, FALSE, sizeof (CkPdnToken)) };
  ck_pdn_line_init (&stretch->line);

  while (source->error == NULL && gather_token (&gatherer))
    continue;

  g_free (gatherer.first_name);
  g_clear_pointer (&gatherer.earlier_names, g_hash_table_unref);
}

void
ck_pdn_stretch_clear (CkPdnStretch *stretch)
{
  g_clear_pointer (&stretch->tags, g_array_unref);
  ck_pdn_line_clear (&stretch->line);
}

const CkPdnToken *
ck_pdn_stretch_get_opening_setup (const CkPdnStretch *stretch)
{
  const CkPdnToken *move = ck_pdn_line_find (&stretch->line, CK_PDN_TOKEN_MOVE);
  const CkPdnToken *setup =
      stretch->n_setups > 0 ? ck_pdn_line_find (&stretch->line, CK_PDN_TOKEN_SETUP) : NULL;

  return setup != NULL && (move == NULL || setup < move) ? setup : NULL;
}
