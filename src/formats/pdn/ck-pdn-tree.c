/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-tree.h"

#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-review.h"

#define MAX_MARK_BYTES 64

/* Grows one line of the tree. */
typedef struct
{
  CkPdnSource *source;
  CkDocument *document;
  CkPdnNumbering numbering;
  guint depth; /* 0 for the main line */

  CkNode *origin; /* the node that the line follows */
  CkNode *node;   /* its latest move; at first the origin */
  GString *notes; /* the comments since that move */
} Branch;

static void grow (Branch branch, CkPdnRun run, const CkPdnReplay *replay);

static void
add_note (Branch *branch, guint start, guint end)
{
  if (branch->notes->len > 0)
    g_string_append_c (branch->notes, ' ');
  g_string_append_len (branch->notes, branch->source->text + start, end - start);

  if (branch->notes->len > CK_PDN_MAX_COMMENT_BYTES)
    ck_pdn_source_refuse (branch->source, start, _ ("A comment has too many bytes"),
                          CK_PDN_MAX_COMMENT_BYTES);
}

/* Words run on into the number of the move that follows them. */
static void
add_words (Branch *branch, const CkPdnToken *words, gboolean precede_move)
{
  const char *text = branch->source->text;
  guint dots = words->end;
  guint number;

  while (precede_move && dots > words->start && strchr (". ", text[dots - 1]) != NULL)
    dots--;
  for (number = dots; number > words->start && g_ascii_isdigit (text[number - 1]);)
    number--;

  add_note (branch, words->start, number < dots && dots < words->end ? number : words->end);
}

static void
add_mark (Branch *branch, const CkPdnToken *token)
{
  const char *text = branch->source->text + token->inner_start;
  gsize length = token->inner_end - token->inner_start;
  const char *old_mark = branch->node->mark != NULL ? branch->node->mark : "";
  GString *mark;

  if (branch->node == branch->origin ||
      strlen (old_mark) + length + (*text == '$' ? 0 : strlen (CK_ONLY_MOVE_GLYPH)) >=
          MAX_MARK_BYTES)
    {
      add_note (branch, token->start, token->end);
      return;
    }

  /* Signs go before any glyph, since they are written against their move. */
  mark = g_string_new (old_mark);
  g_string_insert_len (mark, *text == '$' ? -1 : (gssize) strcspn (old_mark, "$"), text,
                       (gssize) length);

  if (g_string_replace (mark, "*", "", 0) > 0)
    g_string_append (mark, CK_ONLY_MOVE_GLYPH);

  g_free (branch->node->mark);
  branch->node->mark = g_string_free (mark, FALSE);
}

static guint
count_variations (const CkNode *parent)
{
  guint n = 0;

  for (const CkNode *node = parent->next->alternative; node != NULL; node = node->alternative)
    n++;

  return n;
}

/* A group is a variation if it is mostly moves, and they can replace the latest one. */
static gboolean
add_variation (Branch *branch, const CkPdnToken *group)
{
  CkNode *parent = branch->node->parent;
  g_auto (CkPdnReplay) replay = { 0 };
  g_auto (CkPdnLine) line = { 0 };
  CkPdnRun run;

  if (branch->node == branch->origin || group->is_unclosed || branch->depth >= CK_PDN_MAX_NESTING)
    return FALSE;

  ck_pdn_line_init_inside (&line, branch->source, group);
  if (line.n_moves <= line.n_words || ck_pdn_line_find (&line, CK_PDN_TOKEN_SETUP) != NULL)
    return FALSE;

  run = (CkPdnRun){ &g_array_index (line.tokens, CkPdnToken, 0), line.tokens->len };
  ck_pdn_replay (&(CkPdnStarts){ { { parent->position, branch->numbering } }, 1 }, run, &replay);
  if (replay.status != CK_PDN_OK)
    return FALSE;

  if (count_variations (parent) >= CK_PDN_MAX_VARIATIONS)
    ck_pdn_source_refuse (branch->source, group->start, _ ("A move has too many variations"),
                          CK_PDN_MAX_VARIATIONS);

  grow ((Branch){ branch->source, branch->document, branch->numbering, branch->depth + 1, parent },
        run, &replay);

  return TRUE;
}

static void
flush_notes (Branch *branch, CkNode *next)
{
  if (branch->notes->len == 0)
    return;

  if (branch->node != branch->origin || branch->depth == 0)
    ck_pdn_review_add_comment (branch->node, branch->notes->str);
  else if (next != NULL)
    ck_node_add_preface (next, branch->notes->str);

  g_string_truncate (branch->notes, 0);
}

static void
add_move (Branch *branch, CkMove move, const CkPdnToken *token)
{
  CkNode *next = ck_document_add_move (branch->document, branch->node, move);

  flush_notes (branch, next);
  branch->node = next;

  if (next->ply > CK_PDN_MAX_PLIES)
    ck_pdn_source_refuse (branch->source, token->start, _ ("A game has too many moves"),
                          CK_PDN_MAX_PLIES);
}

static void
grow (Branch branch, CkPdnRun run, const CkPdnReplay *replay)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  guint n_played = 0;

  branch.node = branch.origin;
  branch.notes = notes;

  for (guint i = 0; i < replay->n_good_tokens && branch.source->error == NULL; i++)
    {
      const CkPdnToken *token = &run.tokens[i];
      gboolean is_last = i + 1 == run.length;

      if (token->kind == CK_PDN_TOKEN_MOVE)
        {
          /* Any other is a further hop of the move before. */
          if (n_played < replay->plies->len &&
              g_array_index (replay->plies, CkPdnPly, n_played).token == i)
            add_move (&branch, g_array_index (replay->plies, CkPdnPly, n_played++).move, token);
          else if (token->is_in_sentence)
            add_note (&branch, token->start, token->end);
        }
      else if (token->kind == CK_PDN_TOKEN_MARK)
        add_mark (&branch, token);
      else if (token->kind == CK_PDN_TOKEN_AMOUNT)
        add_note (&branch, token->start, token->end);
      else if (token->kind == CK_PDN_TOKEN_WORD)
        add_words (&branch, token, !is_last && token[1].kind == CK_PDN_TOKEN_MOVE);
      else if (token->kind == CK_PDN_TOKEN_COMMENT ||
               (token->kind == CK_PDN_TOKEN_GROUP && !add_variation (&branch, token)))
        add_note (&branch, token->inner_start, token->inner_end);
    }

  flush_notes (&branch, NULL);
}

void
ck_pdn_build_tree (CkPdnSource *source,
                   CkPdnRun run,
                   const CkPdnReplay *replay,
                   CkDocument *document)
{
  ck_document_set_start (document, &replay->start.position);
  grow ((Branch){ source, document, replay->start.numbering, 0, document->root }, run, replay);
}
