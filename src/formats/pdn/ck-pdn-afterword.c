/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-afterword.h"

#include "formats/pdn/ck-pdn-prose.h"

typedef struct
{
  CkPdnLine line;
  gboolean is_kept;   /* it is known to be the last game's */
  gboolean is_note;   /* it has a label */
  gboolean is_runner; /* it runs on from the words that closed the game */
} Paragraph;

static void
begin_paragraph (Paragraph *paragraph, gboolean is_note)
{
  ck_pdn_line_clear (&paragraph->line);
  *paragraph = (Paragraph){ .is_kept = is_note, .is_note = is_note };
  ck_pdn_line_init (&paragraph->line);
}

/* Whether a move of a paragraph begins the next game, rather than being mentioned. */
static gboolean
begins_game (const Paragraph *paragraph,
             gboolean is_under_heading,
             CkPdnSource *source,
             const CkPdnToken *move)
{
  const CkPdnLine *line = &paragraph->line;
  CkPdnSample sample;

  if (line->n_moves > 0)
    return FALSE;

  sample = ck_pdn_prose_sample (source, move, CK_PDN_STEP_PARAGRAPH);

  /* Games may be lettered as notes are. */
  if (paragraph->is_note)
    return sample.opens_game && sample.n_moves > sample.n_words && !is_under_heading;

  if (sample.opens_game || paragraph->is_runner)
    return sample.opens_game;

  if (sample.has_result || is_under_heading)
    return sample.has_result;

  return sample.n_moves >= sample.n_words + (line->is_move_due ? 0 : line->n_words);
}

/* Returns where the last game's remarks end, and leaves the token that ended the search. */
static guint
find_end (CkPdnStretch *stretch, CkPdnSource *source, CkPdnToken *token)
{
  Paragraph paragraph = { .is_kept = TRUE, .is_runner = !stretch->has_result };
  gboolean is_under_heading = FALSE;
  guint end = stretch->end;
  guint end_before = end; /* this paragraph */
  guint at = end;

  ck_pdn_line_init (&paragraph.line);

  for (;; at = token->end)
    {
      gboolean has_note;
      CkPdnStep step;

      ck_pdn_line_scan (&paragraph.line, source, at, G_MAXUINT, token);
      if (ck_pdn_token_ends_moves (token) || token->kind == CK_PDN_TOKEN_SETUP)
        break;

      step = ck_pdn_prose_get_step (source, at, token);
      has_note = step != CK_PDN_STEP_ALONG && ck_pdn_prose_is_label (source, token);
      is_under_heading |= step != CK_PDN_STEP_ALONG && ck_pdn_prose_is_heading (source, token);

      if (step == CK_PDN_STEP_PARAGRAPH || has_note)
        {
          end_before = end;
          begin_paragraph (&paragraph, has_note);
          ck_pdn_line_scan (&paragraph.line, source, at, G_MAXUINT, token);
        }

      if (token->kind == CK_PDN_TOKEN_MOVE)
        {
          if (begins_game (&paragraph, is_under_heading, source, token))
            {
              end = paragraph.is_note ? end_before : end;
              break;
            }
          paragraph.is_kept = TRUE;
        }

      ck_pdn_line_add (&paragraph.line, token);

      /* A number may turn out to be that of the next game's first move. */
      if (paragraph.is_kept && !paragraph.line.is_move_due)
        end = token->end;
    }

  ck_pdn_line_clear (&paragraph.line);

  if (token->kind == CK_PDN_TOKEN_END && source->error == NULL)
    stretch->footer = end;

  return token->kind == CK_PDN_TOKEN_END ||
                 (token->kind == CK_PDN_TOKEN_RESULT && !stretch->has_result)
             ? at
             : end;
}

void
ck_pdn_afterword_gather (CkPdnStretch *stretch, CkPdnSource *source)
{
  CkPdnToken token;
  guint end;

  if (stretch->has_result)
    stretch->line.is_in_prose = FALSE;

  end = find_end (stretch, source, &token);

  /* The game is whole. What cannot be read is left to the next stretch. */
  if (source->error != NULL)
    {
      g_clear_error (&source->error);
      return;
    }

  ck_pdn_line_add_remarks (&stretch->line, source, stretch->end, end);
  stretch->end = end;

  if (token.kind == CK_PDN_TOKEN_RESULT && !stretch->has_result)
    {
      stretch->has_result = TRUE;
      stretch->result = token.result;
      stretch->end = stretch->result_end = token.end;
      ck_pdn_afterword_gather (stretch, source);
    }
}
