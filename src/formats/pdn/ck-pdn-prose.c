/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-prose.h"

#include "formats/pdn/ck-pdn-figure.h"
#include "formats/pdn/ck-pdn-glyph.h"

/* Enough to tell, and so few that no text is read over and over. */
#define SAMPLE_TOKENS 16
#define MAX_WORD_BYTES 24
#define PUNCTUATION ".,;:!"

static gboolean
is_like_move (const CkPdnToken *token)
{
  return token->kind == CK_PDN_TOKEN_MOVE ||
         (token->kind == CK_PDN_TOKEN_FIGURE && token->spelling == CK_PDN_SPELLING_LOOSE &&
          ck_pdn_path_is_possible (&token->path));
}

/* Whether a man steps from the front row of the side on the low numbers, or of the other. */
static gboolean
is_first_move (const CkRules *rules, const CkPdnPath *path, gboolean is_low)
{
  int row_length = rules->grid.row_length;
  int front = is_low ? rules->n_men - row_length + 1 : rules->grid.n_squares - rules->n_men + 1;

  return path->length == 2 && ABS (path->squares[0] - path->squares[1]) <= row_length + 1 &&
         path->squares[0] >= front && path->squares[0] < front + row_length &&
         (path->squares[1] > path->squares[0]) == is_low;
}

static gboolean
open_game (const CkPdnSource *source, const CkPdnPath *first, const CkPdnPath *second)
{
  for (CkVariant variant = 0; variant < (source->is_classic ? 1 : CK_N_VARIANTS); variant++)
    {
      const CkRules *rules = ck_variant_get_rules (variant);
      gboolean opens_low = rules->first == CK_SIDE_DARK;

      if (is_first_move (rules, first, opens_low) && is_first_move (rules, second, !opens_low))
        return TRUE;
    }

  return FALSE;
}

CkPdnSample
ck_pdn_prose_sample (CkPdnSource *source, const CkPdnToken *first, CkPdnStep extent)
{
  CkPdnSample sample = { 0 };
  CkPdnToken token = *first;
  CkPdnPath first_move = { 0 };
  guint end;

  for (guint i = 0; i < SAMPLE_TOKENS && !ck_pdn_token_ends_moves (&token); i++)
    {
      if (is_like_move (&token) && ++sample.n_moves == 1)
        first_move = token.path;
      else if (is_like_move (&token) && sample.n_moves == 2)
        sample.opens_game = open_game (source, &first_move, &token.path);
      else if (token.kind == CK_PDN_TOKEN_WORD)
        sample.n_words++;
      else if (token.kind == CK_PDN_TOKEN_NUMBER && sample.number == 0)
        sample.number = token.number;

      end = token.end;
      ck_pdn_scan (source, end, G_MAXUINT, &token);
      if (ck_pdn_prose_get_step (source, end, &token) >= extent)
        return sample;
    }

  sample.has_result = token.kind == CK_PDN_TOKEN_RESULT;

  return sample;
}

/* For the first token on a line within a note. */
static gboolean
returns_to_game (CkPdnSource *source, guint end, const CkPdnToken *token, guint next_number)
{
  CkPdnSample sample;

  if (token->kind == CK_PDN_TOKEN_NUMBER ? token->number != next_number
                                         : !is_like_move (token) || source->text[end - 1] != '.')
    return FALSE;

  sample = ck_pdn_prose_sample (source, token, CK_PDN_STEP_LINE);

  return sample.n_moves > sample.n_words;
}

guint
ck_pdn_prose_find_note_end (CkPdnSource *source, const CkPdnToken *label, guint next_number)
{
  /* An empty line right after “Note A” ends nothing. */
  guint n_heading_tokens = ck_pdn_prose_is_heading (source, label) ? 2 : 0;
  guint end = label->end;

  for (guint n_tokens = 1;; n_tokens++)
    {
      CkPdnToken token;
      CkPdnStep step;

      ck_pdn_scan (source, end, G_MAXUINT, &token);
      step = ck_pdn_prose_get_step (source, end, &token);

      if (ck_pdn_token_ends_moves (&token) || token.kind == CK_PDN_TOKEN_SETUP ||
          (step == CK_PDN_STEP_PARAGRAPH && n_tokens > n_heading_tokens) ||
          (step != CK_PDN_STEP_ALONG && returns_to_game (source, end, &token, next_number)))
        return end;

      end = token.end;
    }
}

/* Whatever its case and punctuation. */
static gboolean
is_among (const CkPdnSource *source, const CkPdnToken *token, const char *const *words)
{
  char letters[MAX_WORD_BYTES + 1];
  guint n_letters = 0;

  if (token->kind != CK_PDN_TOKEN_WORD || token->end - token->start > MAX_WORD_BYTES)
    return FALSE;

  for (guint at = token->start; at < token->end; at++)
    if (g_ascii_isalpha (source->text[at]))
      letters[n_letters++] = g_ascii_tolower (source->text[at]);
  letters[n_letters] = '\0';

  return g_strv_contains (words, letters);
}

/* “Note A”, “Var. 12”, but not “Note that”. */
static gboolean
is_worded_label (CkPdnSource *source, const CkPdnToken *token)
{
  guint at;

  if (!is_among (source, token, (const char *const[]){ "note", "var", "variation", NULL }))
    return FALSE;

  at = ck_pdn_skip_spaces (source, token->end);

  return !ck_pdn_move_starts_at (source, at) &&
         (g_ascii_isdigit (ck_pdn_source_peek (source, at)) ||
          (g_ascii_isupper (ck_pdn_source_peek (source, at)) &&
           ck_pdn_is_one_of (ck_pdn_source_peek (source, at + 1), ".:-) \n") &&
           source->text[token->end - 1] != ':'));
}

gboolean
ck_pdn_prose_is_label (CkPdnSource *source, const CkPdnToken *token)
{
  const char *text = source->text + token->start;
  guint letter = text[0] == '(' || text[0] == '[' ? 1 : 0;

  return (token->end - token->start == letter + 2 && g_ascii_isalpha (text[letter]) &&
          ck_pdn_is_one_of (text[letter + 1], ")].:-")) ||
         is_worded_label (source, token);
}

gboolean
ck_pdn_prose_is_heading (CkPdnSource *source, const CkPdnToken *token)
{
  static const char *const words[] = {
    "notes", "annotations", "variations", "comments", "analysis", NULL,
  };

  return (is_among (source, token, words) && ck_pdn_prose_ends_clause (source, token)) ||
         is_worded_label (source, token);
}

gboolean
ck_pdn_prose_is_closing_word (const CkPdnSource *source, const CkPdnToken *token)
{
  /* Other words and languages are found by the form of the text that follows them. */
  static const char *const words[] = {
    "draw",  "draws", "drawn",  "agreed",    "win",       "wins",       "won",
    "loses", "lost",  "resign", "resigns",   "resigned",  "forfeits",   "forfeited",
    "bw",    "rw",    "ww",     "abandoned", "adjourned", "unfinished", NULL,
  };

  return is_among (source, token, words);
}

gboolean
ck_pdn_prose_ends_clause (CkPdnSource *source, const CkPdnToken *word)
{
  return ck_pdn_is_one_of (source->text[word->end - 1], PUNCTUATION) ||
         ck_pdn_peek_glyph (source, ck_pdn_skip_spaces (source, word->end)) == '\n';
}
