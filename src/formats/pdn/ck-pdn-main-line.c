/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-main-line.h"

#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-tag.h"
#include "formats/pdn/ck-pdn-tree.h"
#include "rules/ck-movegen.h"

#define MAX_QUOTED_BYTES 40

static char *
quote (const CkPdnSource *source, const CkPdnToken *token)
{
  char *text =
      g_strndup (source->text + token->start, MIN (token->end - token->start, MAX_QUOTED_BYTES));
  const char *end;

  g_utf8_validate (text, -1, &end);
  text[end - text] = '\0';

  return g_strchomp (g_strdelimit (text, "\n", ' '));
}

static char *
describe_fault (const CkPdnSource *source, const CkPdnReplay *replay, const CkPdnToken *token)
{
  const CkPosition *position = &replay->fault_position;
  CkSide first = replay->start.position.turn;
  CkSide mover = replay->fault_ply % 2 == 0 ? first : ck_side_other (first);
  guint number = ck_side_move_number (position->variant, mover, replay->fault_ply);
  g_autofree char *move = quote (source, token);

  if (replay->is_fault_a_sentence)
    /* Translators: %u is the number of a move, and %s that move, such as “11-15” */
    return g_strdup_printf (_ ("At move %u, %s stands in a sentence and may not have been played"),
                            number, move);

  if (replay->status == CK_PDN_AMBIGUOUS)
    /* Translators: %u is the number of a move, and %s that move, such as “2x18” */
    return g_strdup_printf (_ ("At move %u, %s could be more than one capture"), number, move);

  if (token->path.length == 0 || token->spelling == CK_PDN_SPELLING_SHORT)
    /* Translators: %u is the number of a move, and %s what stands there, such as “22-” */
    return g_strdup_printf (_ ("At move %u, “%s” cannot be read as a move"), number, move);

  if (ck_must_capture (position))
    return g_strdup_printf (_ ("At move %u, %s is not one of the captures that must be made"),
                            number, move);

  return g_strdup_printf (position->turn == CK_SIDE_DARK ? _ ("At move %u, Dark cannot play %s")
                                                         : _ ("At move %u, Light cannot play %s"),
                          number, move);
}

void
ck_pdn_entry_set_fault (CkPdnEntry *entry,
                        const CkPdnSource *source,
                        CkPdnStatus status,
                        const CkPdnToken *token,
                        char *cause)
{
  entry->status = status;
  entry->cause = cause;
  entry->cause_line = ck_pdn_source_get_line (source, token->start);
}

/* A comment that lacks its end swallows the rest of the game, or the moves up to the next comment,
 * whose end it then takes. */
static gboolean
swallows_moves (CkPdnSource *source, const CkPdnToken *token)
{
  g_auto (CkPdnLine) inside = { 0 };
  CkPdnToken part = *token;
  const char *text = source->text + token->inner_start;
  guint length = token->inner_end - token->inner_start;

  if (!token->is_unclosed)
    {
      const char *brace = source->text[token->start] == '{' ? memchr (text, '{', length) : NULL;

      if (brace == NULL || memchr (text, '}', length) != NULL)
        return FALSE;

      part.inner_end = brace - source->text;
    }

  ck_pdn_line_init_inside (&inside, source, &part);

  return inside.n_moves > 0 && (token->is_unclosed || !inside.is_in_prose);
}

/* The tokens up to a comment that swallows moves, with that comment. */
static const CkPdnToken *
cut_at_open_comment (CkPdnSource *source, CkPdnRun *run)
{
  for (guint i = 0; i < run->length; i++)
    if ((run->tokens[i].kind == CK_PDN_TOKEN_COMMENT ||
         run->tokens[i].kind == CK_PDN_TOKEN_GROUP) &&
        swallows_moves (source, &run->tokens[i]))
      {
        run->length = i + 1;
        return &run->tokens[i];
      }

  return NULL;
}

/* Plays one part of the entry, and returns where it leaves the game. */
static CkPdnStart
play_part (CkPdnSource *source,
           CkPdnRun run,
           const CkPdnStarts *starts,
           CkPdnEntry *entry,
           CkDocument *part)
{
  const CkPdnToken *open_comment = cut_at_open_comment (source, &run);
  g_auto (CkPdnReplay) replay = { 0 };

  ck_pdn_replay (starts, run, &replay);
  ck_pdn_build_tree (source, run, &replay, part);

  if (replay.status != CK_PDN_OK)
    ck_pdn_entry_set_fault (entry, source, replay.status, &run.tokens[replay.fault_token],
                            describe_fault (source, &replay, &run.tokens[replay.fault_token]));
  else if (open_comment != NULL)
    ck_pdn_entry_set_fault (entry, source, CK_PDN_ILLEGAL, open_comment,
                            g_strdup (_ ("A comment or variation is never closed")));

  return (CkPdnStart){ part->last->position, replay.start.numbering };
}

/* Some tournaments share out ten points, and so end a game with what looks like a move: “4-6”. */
static gboolean
ends_with_score (const CkPdnSource *source, const CkPdnStretch *stretch, const CkPdnEntry *entry)
{
  const GArray *tokens = stretch->line.tokens;
  const char *score = ck_document_get_tag (entry->document, "Result");
  g_autofree char *last = NULL;

  if (entry->variant != CK_VARIANT_INTERNATIONAL || stretch->has_result || tokens->len == 0)
    return FALSE;

  last = quote (source, &g_array_index (tokens, CkPdnToken, tokens->len - 1));

  return g_strcmp0 (last, score) == 0;
}

void
ck_pdn_main_line_play (CkPdnSource *source,
                       const CkPdnStretch *stretch,
                       CkPdnStarts *starts,
                       CkPdnEntry *entry)
{
  const CkPdnToken *opening_setup = ck_pdn_stretch_get_opening_setup (stretch);
  const CkPdnToken *tokens = (const CkPdnToken *) (gpointer) stretch->line.tokens->data;
  const GArray *tags = stretch->tags;
  const CkPdnToken *last_tag =
      tags->len > 0 ? &g_array_index (tags, CkPdnToken, tags->len - 1) : NULL;
  guint n_tokens = stretch->line.tokens->len - (ends_with_score (source, stretch, entry) ? 1 : 0);
  CkDocument *part = entry->document;

  for (guint first = 0, end = 0; source->error == NULL; first = ++end)
    {
      g_autoptr (GError) error = NULL;
      CkPdnStart reached;

      while (end < n_tokens &&
             (tokens[end].kind != CK_PDN_TOKEN_SETUP || &tokens[end] == opening_setup))
        end++;

      reached = play_part (source, (CkPdnRun){ tokens + first, end - first }, starts, entry, part);
      if (end == n_tokens || entry->status != CK_PDN_OK)
        break;

      if (!ck_pdn_find_setup_starts (source, &tokens[end], &reached, starts, &error))
        {
          ck_pdn_entry_set_fault (
              entry, source, CK_PDN_ILLEGAL, &tokens[end],
              /* Translators: %s is a sentence such as “Square 5 is named twice” */
              g_strdup_printf (_ ("A setup command is not a position. %s"), error->message));
          break;
        }

      part = ck_document_add_sequel (part);
    }

  if (entry->status == CK_PDN_OK && last_tag != NULL && ck_pdn_tag_is_cut_short (source, last_tag))
    ck_pdn_entry_set_fault (entry, source, CK_PDN_ILLEGAL, last_tag,
                            g_strdup (_ ("The file ends in the middle of a tag")));
}
