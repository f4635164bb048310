/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-line.h"

#include "formats/pdn/ck-pdn-figure.h"
#include "formats/pdn/ck-pdn-glyph.h"
#include "formats/pdn/ck-pdn-numbering.h"
#include "formats/pdn/ck-pdn-prose.h"
#include "formats/pdn/ck-pdn-tag.h"

#define MAX_LETTERS_OF_MOVE 3
#define USUAL_TOKENS 16

void
ck_pdn_line_init (CkPdnLine *line)
{
  *line =
      (CkPdnLine){ .tokens = g_array_sized_new (FALSE, FALSE, sizeof (CkPdnToken), USUAL_TOKENS) };
}

void
ck_pdn_line_clear (CkPdnLine *line)
{
  g_clear_pointer (&line->tokens, g_array_unref);
}

static gboolean
is_expected_number (const CkPdnLine *line, guint number)
{
  return number == line->number + 1 || number == line->number || number == line->n_moves / 2 + 1;
}

static gboolean
is_on_board (const CkPdnPath *path, guint n_squares)
{
  for (int i = 0; i < path->length; i++)
    if (path->squares[i] < 1 || path->squares[i] > n_squares)
      return FALSE;

  return TRUE;
}

/* Whether a figure that follows a move, with neither a number nor a word beside it, is the next. */
static gboolean
follows_as_move (const CkPdnToken *figure, const CkPdnToken *next, CkPdnStep step, guint n_squares)
{
  gboolean is_last = ck_pdn_token_ends_moves (next) && step != CK_PDN_STEP_PARAGRAPH;

  switch (figure->spelling)
    {
    case CK_PDN_SPELLING_YEAR:
      return step == CK_PDN_STEP_ALONG && ck_pdn_path_is_possible (&figure->path);
    case CK_PDN_SPELLING_SHORT:
      /* Half a move, where the file was cut. Elsewhere the move after it would be illegal. */
      return is_last && (step == CK_PDN_STEP_ALONG || next->kind == CK_PDN_TOKEN_END) &&
             figure->number >= 1 && figure->number <= n_squares;
    case CK_PDN_SPELLING_LOOSE:
      return is_last && is_on_board (&figure->path, n_squares);
    default:
      return step != CK_PDN_STEP_PARAGRAPH;
    }
}

static gboolean
is_before_word (const CkPdnSource *source, const CkPdnToken *token, const CkPdnToken *next)
{
  return next->kind == CK_PDN_TOKEN_WORD &&
         ck_pdn_prose_get_step (source, token->end, next) == CK_PDN_STEP_ALONG;
}

/* Years, scores and amounts look like moves without their dashes. Their company tells them apart.
 */
static gboolean
is_move (const CkPdnLine *line,
         const CkPdnSource *source,
         CkPdnStep step,
         const CkPdnToken *figure,
         const CkPdnToken *next)
{
  gboolean is_possible = ck_pdn_path_is_possible (&figure->path);
  gboolean is_telling = is_possible && figure->spelling == CK_PDN_SPELLING_LOOSE;

  if (line->is_in_prose && !line->is_move_due)
    return (is_telling && line->is_loosely_spelled) ||
           (figure->spelling == CK_PDN_SPELLING_CUT && line->n_moves > 0 &&
            next->kind == CK_PDN_TOKEN_END);

  if (is_before_word (source, figure, next))
    return (is_telling && (line->n_moves > 0 || line->is_move_due)) ||
           (is_possible && line->is_loosely_spelled) ||
           (line->is_move_due && figure->spelling >= CK_PDN_SPELLING_CUT);

  if (line->is_move_due || (is_possible && line->is_loosely_spelled))
    return TRUE;

  if (line->n_moves == 0)
    return (is_telling || figure->spelling >= CK_PDN_SPELLING_CUT) &&
           (next->kind == CK_PDN_TOKEN_MOVE || next->kind == CK_PDN_TOKEN_FIGURE ||
            next->kind == CK_PDN_TOKEN_RESULT ||
            (next->kind == CK_PDN_TOKEN_NUMBER && next->number > 1));

  return is_telling || (line->is_loosely_spelled && step == CK_PDN_STEP_ALONG) ||
         follows_as_move (figure, next, step,
                          line->is_on_large_board && !source->is_classic ? CK_MAX_SQUARES
                                                                         : CK_PDN_SMALL_BOARD);
}

/* “2.15” is a move's number and half of that move, if it is time for the number. */
static gboolean
begins_with_number (const CkPdnLine *line, const CkPdnToken *figure)
{
  if (figure->path.squares[0] != line->number + 1)
    return FALSE;

  return line->number > 0 ? line->n_moves_since_number >= CK_N_SIDES
                          : line->n_moves == 0 && !ck_pdn_path_is_possible (&figure->path);
}

static CkPdnTokenKind
settle_figure (const CkPdnLine *line,
               const CkPdnSource *source,
               CkPdnStep step,
               const CkPdnToken *figure,
               const CkPdnToken *next)
{
  gboolean is_before_move = next->kind == CK_PDN_TOKEN_MOVE || next->kind == CK_PDN_TOKEN_FIGURE;

  if (is_before_move && figure->number == line->number + 1 && !line->is_move_due &&
      (!line->is_in_prose || next->kind == CK_PDN_TOKEN_MOVE))
    return CK_PDN_TOKEN_NUMBER;
  if (is_move (line, source, step, figure, next))
    return CK_PDN_TOKEN_MOVE;

  return is_before_move && figure->spelling == CK_PDN_SPELLING_SHORT ? CK_PDN_TOKEN_FILLER
                                                                     : CK_PDN_TOKEN_AMOUNT;
}

/* “-1.20” or “4.34/12”, as engines write them, where the point is not that of a move's number. */
static gboolean
is_decimal (const CkPdnLine *line, CkPdnSource *source, const CkPdnToken *token)
{
  gboolean is_number = token->kind == CK_PDN_TOKEN_NUMBER;
  guint fraction = is_number ? token->end : token->inner_end;

  if ((!is_number && token->kind != CK_PDN_TOKEN_FIGURE) || fraction == 0 ||
      source->text[fraction - 1] != '.' ||
      !g_ascii_isdigit (ck_pdn_source_peek (source, fraction)) ||
      ck_pdn_move_starts_at (source, fraction))
    return FALSE;

  if (token->start > 0 &&
      ck_pdn_is_one_of (source->text[token->start - 1], line->is_loosely_spelled ? "+-" : "+-;"))
    return TRUE;

  return is_number && !line->is_loosely_spelled &&
         (token->number == 0 || !is_expected_number (line, token->number));
}

/* Some things that the lexer has named are something else in this place. */
static void
reconsider (const CkPdnLine *line, CkPdnSource *source, CkPdnToken *token)
{
  if (is_decimal (line, source, token))
    {
      token->kind = CK_PDN_TOKEN_AMOUNT;
      token->end = ck_pdn_skip_any (source, token->end, "0123456789./");
    }
  else if (token->kind == CK_PDN_TOKEN_NUMBER)
    {
      /* A move without its dash that ends a sentence: “914.” */
      if (line->is_loosely_spelled && !is_expected_number (line, token->number) &&
          (token->spelling != CK_PDN_SPELLING_SHORT || line->number == 0))
        token->kind = CK_PDN_TOKEN_FIGURE;
    }
  else if (token->kind == CK_PDN_TOKEN_FIGURE)
    {
      if (token->inner_end != 0 && begins_with_number (line, token))
        *token = (CkPdnToken){ CK_PDN_TOKEN_NUMBER, token->start, token->inner_end,
                               .number = token->path.squares[0] };
    }
  else if (token->kind == CK_PDN_TOKEN_WORD && line->is_move_due &&
           token->end - token->start <= MAX_LETTERS_OF_MOVE &&
           g_ascii_isalpha (source->text[token->end - 1]) &&
           g_ascii_isdigit (ck_pdn_source_peek (source, token->end)) &&
           !ck_pdn_move_starts_at (source, token->end))
    {
      /* A notation that is not read: “1. cd4” */
      token->kind = CK_PDN_TOKEN_FIGURE;
      token->spelling = CK_PDN_SPELLING_DAMAGED;
      token->path.length = 0;
      token->end++;
    }
}

void
ck_pdn_line_scan (const CkPdnLine *line,
                  CkPdnSource *source,
                  guint offset,
                  guint limit,
                  CkPdnToken *token)
{
  gboolean may_be_quoted;
  CkPdnToken next;

  ck_pdn_scan (source, offset, limit, token);
  reconsider (line, source, token);

  may_be_quoted = token->kind == CK_PDN_TOKEN_TAG && line->is_in_prose &&
                  ck_pdn_tag_is_bare (source, token) &&
                  ck_pdn_prose_get_step (source, offset, token) == CK_PDN_STEP_ALONG;

  if (token->kind != CK_PDN_TOKEN_FIGURE && !may_be_quoted)
    return;

  ck_pdn_scan (source, token->end, limit, &next);
  if (next.kind == CK_PDN_TOKEN_FILLER || next.kind == CK_PDN_TOKEN_MARK)
    ck_pdn_scan (source, next.end, limit, &next);

  if (token->kind == CK_PDN_TOKEN_FIGURE)
    token->kind =
        settle_figure (line, source, ck_pdn_prose_get_step (source, offset, token), token, &next);
  else if (line->n_moves > 0 || is_before_word (source, token, &next))
    token->kind = CK_PDN_TOKEN_WORD;
}

/* Between two move numbers lies a move. If none is found there, the text is taken for one. */
static void
count_number (CkPdnLine *line, const CkPdnToken *token)
{
  if (line->n_moves_since_number == 0 && line->n_moves > 0 && token->number == line->number + 1 &&
      line->number == line->n_moves / 2 + 1)
    line->lost_move = (CkPdnToken){ CK_PDN_TOKEN_MOVE, line->number_start, token->start };

  line->number = token->number;
  line->number_start = token->start;
  line->n_moves_since_number = 0;
}

static void
count_move (CkPdnLine *line, const CkPdnToken *token)
{
  if (line->lost_move.end != 0 && line->is_move_due)
    g_array_append_val (line->tokens, line->lost_move);

  if (line->n_moves++ == 0)
    line->may_lack_first_move = line->number > 0 && line->is_in_prose && !line->is_move_due;

  line->has_numbered_move = line->has_numbered_move || line->is_move_due;
  line->is_loosely_spelled = token->spelling != CK_PDN_SPELLING_PLAIN;
  line->has_plain_move = line->has_plain_move || !line->is_loosely_spelled;
  line->is_on_large_board |= !line->is_loosely_spelled && !token->path.is_algebraic &&
                             !is_on_board (&token->path, CK_PDN_SMALL_BOARD);
  line->n_moves_since_number++;
  line->lost_move.end = 0;
}

void
ck_pdn_line_add (CkPdnLine *line, const CkPdnToken *token)
{
  CkPdnTokenKind kind = token->kind;
  gboolean is_filler = kind == CK_PDN_TOKEN_FILLER || kind == CK_PDN_TOKEN_NUMBER;
  gboolean is_text = is_filler || kind == CK_PDN_TOKEN_WORD || kind == CK_PDN_TOKEN_AMOUNT ||
                     kind == CK_PDN_TOKEN_MARK;
  gboolean is_number = kind == CK_PDN_TOKEN_NUMBER &&
                       (!line->is_in_prose || is_expected_number (line, token->number));

  if (is_number)
    count_number (line, token);
  else if (kind == CK_PDN_TOKEN_MOVE)
    count_move (line, token);
  else if (kind == CK_PDN_TOKEN_WORD)
    line->n_words++;

  if (line->is_in_prose && is_text)
    g_array_index (line->tokens, CkPdnToken, line->tokens->len - 1).end = token->end;
  else if (!is_filler)
    g_array_append_vals (line->tokens, token, 1);

  line->is_in_prose = kind == CK_PDN_TOKEN_WORD || (line->is_in_prose && is_text);
  line->is_move_due = is_number || (line->is_move_due && kind == CK_PDN_TOKEN_FILLER);
}

void
ck_pdn_line_add_remarks (CkPdnLine *line, CkPdnSource *source, guint offset, guint limit)
{
  CkPdnToken token = { .end = offset };
  guint n_words = line->n_words;

  while (ck_pdn_scan (source, token.end, limit, &token), token.kind != CK_PDN_TOKEN_END)
    {
      if (token.kind == CK_PDN_TOKEN_MOVE || token.kind == CK_PDN_TOKEN_FIGURE ||
          token.kind == CK_PDN_TOKEN_TAG || ck_pdn_prose_is_label (source, &token))
        token.kind = CK_PDN_TOKEN_WORD;

      ck_pdn_line_add (line, &token);
    }

  /* However long they are, they do not make the game look like prose. */
  line->n_words = n_words;
}

void
ck_pdn_line_init_inside (CkPdnLine *line, CkPdnSource *source, const CkPdnToken *enclosure)
{
  CkPdnToken token = { .end = enclosure->inner_start };

  ck_pdn_line_init (line);

  for (;;)
    {
      ck_pdn_line_scan (line, source, token.end, enclosure->inner_end, &token);
      if (token.kind == CK_PDN_TOKEN_END)
        break;

      /* Here a tag or a result ends nothing, and nothing reaches past the parenthesis. */
      if (ck_pdn_token_ends_moves (&token) || token.end > enclosure->inner_end)
        token.kind = CK_PDN_TOKEN_WORD;
      token.end = MIN (token.end, enclosure->inner_end);

      ck_pdn_line_add (line, &token);
    }
}

const CkPdnToken *
ck_pdn_line_find (const CkPdnLine *line, CkPdnTokenKind kind)
{
  for (guint i = 0; i < line->tokens->len; i++)
    if (g_array_index (line->tokens, CkPdnToken, i).kind == kind)
      return &g_array_index (line->tokens, CkPdnToken, i);

  return NULL;
}
