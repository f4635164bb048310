/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-game-text.h"

#include "formats/pdn/ck-pdn-afterword.h"
#include "formats/pdn/ck-pdn-prose.h"

#define MIN_MOVES_OF_GAME 10

static CkPdnToken *
get_last_token (const CkPdnLine *line)
{
  return &g_array_index (line->tokens, CkPdnToken, line->tokens->len - 1);
}

/* Remembers the stretch as it is now, unless earlier words have done so. */
static void
begin_closing (CkPdnGameText *text)
{
  const CkPdnLine *line = &text->stretch->line;

  if (text->closing.end == 0)
    text->closing =
        (CkPdnClosing){ text->stretch->end, *line, line->tokens->len, get_last_token (line)->end };
}

/* Takes back what was gathered since. */
static void
close_game (CkPdnGameText *text)
{
  CkPdnStretch *stretch = text->stretch;

  stretch->end = text->closing.end;
  stretch->line = text->closing.line_there;
  g_array_set_size (stretch->line.tokens, text->closing.n_tokens_there);
  get_last_token (&stretch->line)->end = text->closing.last_end_there;
  ck_pdn_afterword_gather (stretch, text->source);
}

/* Whether the game goes on with a move that comes after closing words: “Draw refused. 8-11”. */
static gboolean
resumes (const CkPdnGameText *text, const CkPdnToken *move)
{
  const CkPdnLine *line = &text->stretch->line;
  const CkPdnClosing *closing = &text->closing;
  CkPdnSample sample;

  if (closing->has_note)
    return FALSE;

  if (line->is_move_due)
    return line->number > 1 && line->number >= closing->line_there.number;

  sample = ck_pdn_prose_sample (text->source, move, CK_PDN_STEP_PARAGRAPH);

  /* Nothing but moves, which are numbered on, run up to a result, or are too many for a note. */
  if (sample.n_words == 0 && !sample.opens_game && !closing->has_heading &&
      ((line->number > 0 && sample.number == (line->n_moves + 1) / 2 + 1) || sample.has_result ||
       sample.n_moves >= MIN_MOVES_OF_GAME))
    return TRUE;

  return !closing->is_final && !closing->has_heading && sample.n_moves >= sample.n_words &&
         !(closing->has_ended_clause && sample.opens_game);
}

/* For a token that begins a line or follows a full stop. */
static void
begin_sentence (CkPdnGameText *text, const CkPdnToken *token)
{
  CkPdnSample sample = ck_pdn_prose_sample (text->source, token, CK_PDN_STEP_LINE);
  guint n_words = sample.n_words + (token->kind == CK_PDN_TOKEN_WORD ? 0 : 1);

  text->n_mentions_left = n_words > sample.n_moves ? n_words : 0;
}

/* For the first token on a line of the file. TRUE if it opens a note, which is then gathered. */
static gboolean
begin_line (CkPdnGameText *text, const CkPdnToken *token, CkPdnStep step)
{
  gboolean is_label = ck_pdn_prose_is_label (text->source, token);
  gboolean is_heading = ck_pdn_prose_is_heading (text->source, token);
  CkPdnStretch *stretch = text->stretch;
  CkPdnClosing *closing = &text->closing;

  text->n_mentions_left = 0;

  if (is_label && step == CK_PDN_STEP_PARAGRAPH && closing->end == 0)
    {
      stretch->end =
          ck_pdn_prose_find_note_end (text->source, token, stretch->line.n_moves / 2 + 1);
      ck_pdn_line_add_remarks (&stretch->line, text->source, token->start, stretch->end);
      return TRUE;
    }

  if (is_heading)
    begin_closing (text);

  closing->is_final = closing->is_final || step == CK_PDN_STEP_PARAGRAPH;
  closing->has_heading = closing->has_heading || is_heading;
  closing->has_note = closing->has_note || is_label;

  if (is_label || token->kind == CK_PDN_TOKEN_WORD ||
      (token->kind == CK_PDN_TOKEN_GROUP && step == CK_PDN_STEP_PARAGRAPH))
    begin_sentence (text, token);

  return FALSE;
}

/* For a word that has been added. */
static void
watch_for_closing (CkPdnGameText *text, const CkPdnToken *word)
{
  CkPdnClosing *closing = &text->closing;

  closing->is_final = closing->is_final || closing->has_ended_clause;

  if (ck_pdn_prose_is_closing_word (text->source, word))
    {
      begin_closing (text);
      closing->has_ended_clause = ck_pdn_prose_ends_clause (text->source, word);
    }
}

gboolean
ck_pdn_game_text_add (CkPdnGameText *text, CkPdnToken *token)
{
  CkPdnStretch *stretch = text->stretch;
  CkPdnStep step = ck_pdn_prose_get_step (text->source, stretch->end, token);
  gboolean is_word = token->kind == CK_PDN_TOKEN_WORD;
  gboolean is_move = token->kind == CK_PDN_TOKEN_MOVE;

  if (step != CK_PDN_STEP_ALONG && begin_line (text, token, step))
    return TRUE;

  if (step == CK_PDN_STEP_ALONG && is_word && text->is_after_full_stop &&
      text->n_mentions_left == 0)
    begin_sentence (text, token);

  if (is_move && text->closing.end != 0 && !resumes (text, token))
    {
      close_game (text);
      return FALSE;
    }

  if (is_move || token->kind == CK_PDN_TOKEN_SETUP)
    text->closing.end = 0;

  if (is_move && (stretch->line.is_move_due || text->is_after_full_stop))
    text->n_mentions_left = 0;

  if (is_move && text->n_mentions_left > 0)
    {
      token->is_in_sentence = token->path.length > 0;
      text->n_mentions_left--;
    }

  stretch->end = token->end;
  ck_pdn_line_add (&stretch->line, token);
  text->is_after_full_stop = stretch->line.is_in_prose &&
                             text->source->text[token->end - 1] == '.' &&
                             token->kind != CK_PDN_TOKEN_NUMBER;

  if (is_word)
    watch_for_closing (text, token);

  return TRUE;
}
