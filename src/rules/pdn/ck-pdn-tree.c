/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/pdn/ck-pdn-tree.h"

#include <glib/gi18n-lib.h>

#include "rules/ck-movegen.h"
#include "rules/pdn/ck-pdn-replay.h"

#define MAX_MARK_BYTES 64
#define MAX_QUOTED_BYTES 40

/* Grows one line of the tree. */
typedef struct
{
  CkPdnSource *source;
  CkPdnEntry *entry;
  guint depth; /* 0 for the main line */

  CkPdnNode *origin; /* the node that the line follows */
  CkPdnNode *node;   /* its latest move; at first the origin */
  GString *notes;    /* the comments since that move */
} Branch;

static void grow (Branch branch, const CkPdnLine *line, const CkPdnReplay *replay);

void
ck_pdn_line_init (CkPdnLine *line)
{
  *line = (CkPdnLine){ .tokens = g_array_new (FALSE, FALSE, sizeof (CkPdnToken)) };
}

void
ck_pdn_line_clear (CkPdnLine *line)
{
  g_clear_pointer (&line->tokens, g_array_unref);
}

void
ck_pdn_line_add (CkPdnLine *line, const CkPdnToken *token)
{
  gboolean is_word = token->kind == CK_PDN_TOKEN_WORD;
  gboolean is_text =
      is_word || token->kind == CK_PDN_TOKEN_FILLER || token->kind == CK_PDN_TOKEN_MARK;

  line->n_moves += token->kind == CK_PDN_TOKEN_MOVE ? 1 : 0;
  line->n_words += is_word ? 1 : 0;

  if (line->is_in_prose && is_text)
    g_array_index (line->tokens, CkPdnToken, line->tokens->len - 1).end = token->end;
  else if (token->kind != CK_PDN_TOKEN_FILLER)
    g_array_append_vals (line->tokens, token, 1);

  line->is_in_prose = is_word || (line->is_in_prose && is_text);
}

const CkPdnToken *
ck_pdn_line_find_move (const CkPdnLine *line)
{
  for (guint i = 0; i < line->tokens->len; i++)
    if (g_array_index (line->tokens, CkPdnToken, i).kind == CK_PDN_TOKEN_MOVE)
      return &g_array_index (line->tokens, CkPdnToken, i);

  return NULL;
}

static void
scan_inside (CkPdnSource *source, const CkPdnToken *enclosure, CkPdnLine *line)
{
  CkPdnToken token = { .end = enclosure->inner_start };

  ck_pdn_line_init (line);

  for (;;)
    {
      ck_pdn_scan (source, token.end, enclosure->inner_end, &token);
      if (token.kind == CK_PDN_TOKEN_END)
        break;

      /* Here a tag or a result ends nothing, and nothing reaches past the parenthesis. */
      if (token.kind == CK_PDN_TOKEN_TAG || token.kind == CK_PDN_TOKEN_RESULT ||
          token.end > enclosure->inner_end)
        token.kind = CK_PDN_TOKEN_WORD;
      token.end = MIN (token.end, enclosure->inner_end);

      ck_pdn_line_add (line, &token);
    }
}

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
  const char *text = branch->source->text + token->start;
  gsize length = token->end - token->start;
  const char *old_mark = branch->node->mark != NULL ? branch->node->mark : "";
  GString *mark;

  if (branch->node == branch->origin || strlen (old_mark) + length >= MAX_MARK_BYTES)
    {
      add_note (branch, token->start, token->end);
      return;
    }

  /* Signs go before any "$7", so that a star is written against its move and is no result. */
  mark = g_string_new (old_mark);
  g_string_insert_len (mark, *text == '$' ? -1 : (gssize) strcspn (old_mark, "$"), text,
                       (gssize) length);
  g_free (branch->node->mark);
  branch->node->mark = g_string_free (mark, FALSE);
}

static guint
count_variations (const CkPdnNode *parent)
{
  guint n = 0;

  for (const CkPdnNode *node = parent->next->alternative; node != NULL; node = node->alternative)
    n++;

  return n;
}

/* A group is a variation if it is mostly moves, and they can replace the latest one. */
static gboolean
add_variation (Branch *branch, const CkPdnToken *group)
{
  CkPdnNode *parent = branch->node->parent;
  g_auto (CkPdnReplay) replay = { 0 };
  g_auto (CkPdnLine) line = { 0 };

  if (branch->node == branch->origin || group->is_unclosed || branch->depth >= CK_PDN_MAX_NESTING)
    return FALSE;

  scan_inside (branch->source, group, &line);
  if (line.n_moves <= line.n_words)
    return FALSE;

  ck_pdn_replay (&parent->position, line.tokens, &replay);
  if (replay.status != CK_PDN_OK)
    return FALSE;

  if (count_variations (parent) >= CK_PDN_MAX_VARIATIONS)
    ck_pdn_source_refuse (branch->source, group->start, _ ("A move has too many variations"),
                          CK_PDN_MAX_VARIATIONS);

  grow ((Branch){ branch->source, branch->entry, branch->depth + 1, parent }, &line, &replay);

  return TRUE;
}

static void
flush_notes (Branch *branch, CkPdnNode *next)
{
  if (branch->notes->len == 0)
    return;

  if (branch->node != branch->origin || branch->depth == 0)
    ck_pdn_node_add_comment (branch->node, branch->notes->str);
  else if (next != NULL)
    ck_pdn_node_add_preface (next, branch->notes->str);

  g_string_truncate (branch->notes, 0);
}

static void
add_move (Branch *branch, CkMove move, const CkPdnToken *token)
{
  CkPdnNode *next = ck_pdn_entry_add_move (branch->entry, branch->node, move);

  flush_notes (branch, next);
  branch->node = next;

  if (next->ply > CK_PDN_MAX_PLIES)
    ck_pdn_source_refuse (branch->source, token->start, _ ("A game has too many moves"),
                          CK_PDN_MAX_PLIES);
}

static void
grow (Branch branch, const CkPdnLine *line, const CkPdnReplay *replay)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  guint n_played = 0;

  branch.node = branch.origin;
  branch.notes = notes;

  for (guint i = 0; i < replay->n_good_tokens && branch.source->error == NULL; i++)
    {
      const CkPdnToken *token = &g_array_index (line->tokens, CkPdnToken, i);
      gboolean is_last = i + 1 == line->tokens->len;

      if (token->kind == CK_PDN_TOKEN_MOVE)
        {
          /* Otherwise it is a further hop of the move before. */
          if (n_played < replay->plies->len &&
              g_array_index (replay->plies, CkPdnPly, n_played).token == i)
            add_move (&branch, g_array_index (replay->plies, CkPdnPly, n_played++).move, token);
        }
      else if (token->kind == CK_PDN_TOKEN_MARK)
        add_mark (&branch, token);
      else if (token->kind == CK_PDN_TOKEN_WORD)
        add_words (&branch, token, !is_last && token[1].kind == CK_PDN_TOKEN_MOVE);
      else if (token->kind == CK_PDN_TOKEN_COMMENT || !add_variation (&branch, token))
        add_note (&branch, token->inner_start, token->inner_end);
    }

  flush_notes (&branch, NULL);
}

static char *
describe_fault (const CkPdnReplay *replay, const CkPosition *start, const char *move)
{
  const CkPosition *position = &replay->fault_position;
  CkSide mover = replay->fault_ply % 2 == 0 ? start->turn : ck_side_other (start->turn);
  guint number = ck_side_move_number (mover, replay->fault_ply);

  if (replay->status == CK_PDN_AMBIGUOUS)
    /* Translators: %u is the number of a move, and %s that move, such as “2x18” */
    return g_strdup_printf (_ ("At move %u, %s could be more than one capture"), number, move);

  if (ck_must_capture (position))
    return g_strdup_printf (_ ("At move %u, %s is not one of the captures that must be made"),
                            number, move);

  return g_strdup_printf (position->turn == CK_SIDE_DARK ? _ ("At move %u, Dark cannot play %s")
                                                         : _ ("At move %u, Light cannot play %s"),
                          number, move);
}

/* A comment that lacks its end would otherwise swallow the rest of the game unseen. */
static void
check_last_comment (CkPdnSource *source, const CkPdnLine *line, CkPdnEntry *entry)
{
  for (guint i = 0; i < line->tokens->len && entry->status == CK_PDN_OK; i++)
    {
      const CkPdnToken *token = &g_array_index (line->tokens, CkPdnToken, i);
      g_auto (CkPdnLine) inside = { 0 };

      if ((token->kind != CK_PDN_TOKEN_COMMENT && token->kind != CK_PDN_TOKEN_GROUP) ||
          !token->is_unclosed)
        continue;

      scan_inside (source, token, &inside);
      if (inside.n_moves == 0)
        continue;

      entry->status = CK_PDN_ILLEGAL;
      entry->cause = g_strdup (_ ("A comment or variation is never closed"));
      entry->cause_line = ck_pdn_source_get_line (source, token->start);
    }
}

void
ck_pdn_build_tree (CkPdnSource *source, const CkPdnLine *line, CkPdnEntry *entry)
{
  g_auto (CkPdnReplay) replay = { 0 };
  g_autofree char *move = NULL;
  const CkPdnToken *fault;

  ck_pdn_replay (&entry->root->position, line->tokens, &replay);
  grow ((Branch){ source, entry, 0, entry->root }, line, &replay);
  entry->status = replay.status;

  if (replay.status == CK_PDN_OK)
    {
      check_last_comment (source, line, entry);
      return;
    }

  fault = &g_array_index (line->tokens, CkPdnToken, replay.fault_token);
  move = g_utf8_make_valid (source->text + fault->start,
                            MIN (fault->end - fault->start, MAX_QUOTED_BYTES));
  entry->cause = describe_fault (&replay, &entry->root->position, g_strdelimit (move, "\n", ' '));
  entry->cause_line = ck_pdn_source_get_line (source, fault->start);
}
