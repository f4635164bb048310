/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-guess.h"

#include "formats/pdn/ck-pdn-replay.h"
#include "rules/ck-movegen.h"
#include "rules/ck-notation.h"

#define ONE CK_PDN_ONE
#define ENGLISH ONE (CK_VARIANT_ENGLISH)
#define CASUAL ONE (CK_VARIANT_CASUAL)

/* A slip of the pen can be legal under other rules, but the game seldom goes on for this long. */
#define TELLING_PLIES 6

/* Where the file gives no reason to prefer one. */
static const CkVariant by_likelihood[CK_N_VARIANTS] = {
  CK_VARIANT_ENGLISH, CK_VARIANT_ITALIAN,   CK_VARIANT_POOL,          CK_VARIANT_SPANISH,
  CK_VARIANT_RUSSIAN, CK_VARIANT_BRAZILIAN, CK_VARIANT_INTERNATIONAL, CK_VARIANT_CASUAL,
};

typedef enum
{
  NOTATION_IMPOSSIBLE,
  NOTATION_UNUSUAL,
  NOTATION_USUAL,
} Notation;

/* How far an entry plays under each of the rule sets that were tried. */
typedef struct
{
  CkPdnVariants tried;
  CkPdnVariants whole; /* those in which no move is illegal */
  guint n_plies[CK_N_VARIANTS];
  CkPdnVariants ends_in_step;
  guint n_heeded;
  gboolean has_frisian_jump;
} Trial;

/* A step along a rank or a file, as in Turkish draughts. */
static gboolean
changes_colour (const CkPdnPath *path)
{
  return path->is_algebraic && path->length > 1 && path->origin_file == '\0' &&
         (path->squares[0] > CK_PDN_OTHER_COLOUR) != (path->squares[1] > CK_PDN_OTHER_COLOUR);
}

static Notation
judge_algebraic (const CkPdnHead *head, CkVariant variant)
{
  const CkRules *rules = ck_variant_get_rules (variant);

  if (rules->grid.n_squares > CK_PDN_SMALL_BOARD ||
      (head->first_move != NULL && changes_colour (&head->first_move->path)))
    return NOTATION_IMPOSSIBLE;

  return (head->is_inverted ? ck_variant_is_mirrored (variant)
                            : rules->naming == CK_NAMING_ALGEBRAIC)
             ? NOTATION_USUAL
             : NOTATION_UNUSUAL;
}

/* From the usual start, a game opens on the front row of the side that moves first. */
static Notation
judge_first_square (int from, CkVariant variant)
{
  const CkRules *rules = ck_variant_get_rules (variant);
  gboolean opens_low = rules->first == CK_SIDE_DARK || rules->naming == CK_NAMING_MIRRORED_UPWARDS;

  if ((from >= 31) != (rules->grid.n_squares > CK_PDN_SMALL_BOARD))
    return NOTATION_IMPOSSIBLE;

  if (from >= 21 && from <= 24 && opens_low)
    return rules->first == CK_SIDE_DARK ? NOTATION_UNUSUAL : NOTATION_IMPOSSIBLE;

  return from >= 31 || (from >= 21 && from <= 24) || opens_low ? NOTATION_USUAL
                                                               : NOTATION_IMPOSSIBLE;
}

static Notation
judge_notation (const CkPdnHead *head, CkVariant variant)
{
  const CkPdnToken *move = head->first_move;

  if (head->highest_number > (guint) ck_variant_get_grid (variant)->n_squares)
    return NOTATION_IMPOSSIBLE;

  if (head->is_algebraic)
    return judge_algebraic (head, variant);

  if (head->fen_token != NULL || move == NULL || move->path.length == 0 ||
      head->highest_number > CK_PDN_SMALL_BOARD)
    return NOTATION_USUAL;

  return judge_first_square (move->path.squares[0], variant);
}

CkPdnVariants
ck_pdn_find_possible_variants (const CkPdnHead *head)
{
  CkPdnVariants possible = 0;

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    possible |= judge_notation (head, variant) != NOTATION_IMPOSSIBLE ? ONE (variant) : 0;

  return possible;
}

/* The first part is enough to tell. */
static CkPdnRun
get_first_part (const CkPdnHead *head)
{
  const GArray *tokens = head->stretch->line.tokens;
  CkPdnRun run = { (const CkPdnToken *) (gpointer) tokens->data };

  while (run.length < tokens->len && (run.tokens[run.length].kind != CK_PDN_TOKEN_SETUP ||
                                      &run.tokens[run.length] == head->fen_token))
    run.length++;

  return run;
}

/* How often a Brazilian game makes a capture in place of a smaller one. */
static guint
count_heeded (const CkPdnReplay *replay)
{
  CkPosition position = replay->start.position;
  guint n_heeded = 0;

  for (guint i = 0; i < replay->plies->len; i++)
    {
      CkMove move = g_array_index (replay->plies, CkPdnPly, i).move;
      g_autoptr (GArray) smaller =
          ck_move_count_hops (move) > 1 ? ck_list_outranked_routes (&position) : NULL;

      n_heeded += smaller != NULL && smaller->len > 0 ? 1 : 0;
      position = ck_position_after (&position, move);
    }

  return n_heeded;
}

/* Over an enemy, along a row or a column. */
static gboolean
is_frisian_jump (const CkPosition *position, const CkPdnPath *path)
{
  const CkGrid *grid = ck_position_get_grid (position);
  int from = path->squares[0];
  int to = path->squares[1];

  if (path->length < 2 || MIN (from, to) < 1 || MAX (from, to) > grid->n_squares)
    return FALSE;

  return (ABS (from - to) == 4 * grid->row_length ||
          (ABS (from - to) == 2 && ck_square_row (grid, from) == ck_square_row (grid, to))) &&
         ck_squares_contain (position->pieces[position->turn], from) &&
         ck_squares_contain (position->pieces[ck_side_other (position->turn)], (from + to) / 2);
}

static gboolean
ends_in_step (const CkPdnReplay *replay)
{
  const GArray *plies = replay->plies;
  const CkMove *last =
      plies->len > 0 ? &g_array_index (plies, CkPdnPly, plies->len - 1).move : NULL;

  return last != NULL && last->captured == 0 &&
         ck_squares_between (ck_variant_get_grid (last->variant), last->from, last->to) == 0;
}

static void
try_variant (Trial *trial, const CkPdnHead *head, CkVariant variant)
{
  g_auto (CkPdnReplay) replay = { 0 };
  CkPdnRun run = get_first_part (head);
  CkPdnStarts starts;

  trial->tried |= ONE (variant);
  if (!ck_pdn_find_starts (head, variant, &starts, NULL))
    return;

  ck_pdn_replay (&starts, run, &replay);
  trial->whole |= replay.status != CK_PDN_ILLEGAL ? ONE (variant) : 0;
  trial->n_plies[variant] = replay.status == CK_PDN_ILLEGAL ? replay.fault_ply : replay.plies->len;
  trial->ends_in_step |= ends_in_step (&replay) ? ONE (variant) : 0;

  if (variant == CK_VARIANT_BRAZILIAN)
    trial->n_heeded = count_heeded (&replay);
  if (variant == CK_VARIANT_INTERNATIONAL && replay.status == CK_PDN_ILLEGAL)
    trial->has_frisian_jump =
        is_frisian_jump (&replay.fault_position, &run.tokens[replay.fault_token].path);
}

static void
try_notation (Trial *trial, const CkPdnHead *head, Notation notation)
{
  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    if (judge_notation (head, variant) == notation)
      try_variant (trial, head, variant);
}

static guint
count_most_plies (const Trial *trial, CkPdnVariants among)
{
  guint most = 0;

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    if ((among & ONE (variant)) != 0)
      most = MAX (most, trial->n_plies[variant]);

  return most;
}

/* The rules that the whole entry obeys or, if it has a fault under all, as much of it as any. */
static CkPdnVariants
find_obeyed (const Trial *trial)
{
  CkPdnVariants among = trial->tried & ~CASUAL;
  guint most = count_most_plies (trial, among);

  if (trial->whole != 0)
    return trial->whole;

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    if (trial->n_plies[variant] + TELLING_PLIES <= most)
      among &= ~ONE (variant);

  return among;
}

/* An unusual notation is believed only if a good deal more of the entry plays in it. */
static CkPdnVariants
try_all (Trial *usual, const CkPdnHead *head)
{
  Trial unusual = { 0 };
  CkPdnVariants obeyed;

  try_notation (usual, head, NOTATION_USUAL);
  if (usual->whole != 0)
    return usual->whole;

  try_notation (&unusual, head, NOTATION_UNUSUAL);
  obeyed = unusual.whole & ~CASUAL;

  return count_most_plies (&unusual, obeyed) >=
                 count_most_plies (usual, usual->tried) + TELLING_PLIES
             ? obeyed
             : find_obeyed (usual);
}

CkVariant
ck_pdn_settle_tie (const guint *votes, CkPdnVariants tied)
{
  CkVariant best = CK_N_VARIANTS;

  for (int i = 0; i < CK_N_VARIANTS; i++)
    if ((tied & ONE (by_likelihood[i])) != 0 &&
        (best == CK_N_VARIANTS || votes[by_likelihood[i]] > votes[best]))
      best = by_likelihood[i];

  return best;
}

/* Whether all that is not English in an entry is one last step. */
static gboolean
is_slip (const Trial *trial, CkPdnVariants obeyed)
{
  return (trial->tried & ~obeyed & ENGLISH) != 0 && (obeyed & ~trial->ends_in_step) == 0 &&
         count_most_plies (trial, obeyed) <= trial->n_plies[CK_VARIANT_ENGLISH] + 1;
}

static CkPdnGuess
guess_freely (const CkPdnPolicy *policy, const CkPdnHead *head)
{
  Trial trial = { 0 };
  CkPdnGuess guess = { .obeyed = try_all (&trial, head) };
  gboolean is_like_russian = head->is_algebraic && !head->is_inverted;

  if (guess.obeyed == 0)
    return guess;

  /* Czech draughts is nearly Spanish, on the Russian board. */
  guess.looks_foreign =
      is_like_russian ? (guess.obeyed & ONE (CK_VARIANT_SPANISH)) != 0 : trial.has_frisian_jump;

  if (policy->is_foreign &&
      (is_like_russian || (trial.tried & ~trial.whole) == ONE (CK_VARIANT_INTERNATIONAL)))
    return (CkPdnGuess){ .foreign_type = is_like_russian ? CK_PDN_CZECH : CK_PDN_FRISIAN,
                         .looks_foreign = guess.looks_foreign };

  guess.is_playable = TRUE;
  guess.n_heeded = trial.n_heeded;
  guess.is_slip = is_slip (&trial, guess.obeyed);
  guess.has_head_start =
      !policy->is_contested && (trial.tried & ENGLISH) != 0 &&
      (guess.obeyed == CASUAL ||
       count_most_plies (&trial, guess.obeyed) < trial.n_plies[CK_VARIANT_ENGLISH] + TELLING_PLIES);
  guess.is_tie = !guess.has_head_start;
  guess.variant =
      guess.is_tie ? ck_pdn_settle_tie (policy->votes, guess.obeyed) : CK_VARIANT_ENGLISH;

  return guess;
}

static gboolean
have_same_squares (CkVariant a, CkVariant b)
{
  return ck_variant_get_rules (a)->naming == ck_variant_get_rules (b)->naming &&
         ck_variant_get_grid (a)->size == ck_variant_get_grid (b)->size;
}

/* An entry that breaks the wanted rules is still theirs, unless it plays on other squares. */
static gboolean
may_be (const CkPdnPolicy *policy, const CkPdnHead *head)
{
  Notation notation = judge_notation (head, policy->variant);
  Trial trial = { 0 };
  CkPdnVariants obeyed;

  if (notation == NOTATION_IMPOSSIBLE || policy->variant == CK_VARIANT_ENGLISH)
    return notation == NOTATION_USUAL;

  try_variant (&trial, head, policy->variant);
  if (trial.whole != 0)
    return TRUE;

  obeyed = try_all (&trial, head);

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    if ((obeyed & ONE (variant)) != 0 && have_same_squares (variant, policy->variant))
      return TRUE;

  return FALSE;
}

CkPdnGuess
ck_pdn_guess_from_tag (CkVariant variant)
{
  return (CkPdnGuess){ TRUE, variant, .obeyed = ONE (variant), .is_tagged = TRUE };
}

gboolean
ck_pdn_guess_english (const CkPdnPolicy *policy, const CkPdnHead *head, CkPdnGuess *guess)
{
  *guess = (CkPdnGuess){ TRUE, CK_VARIANT_ENGLISH, .obeyed = ENGLISH, .has_head_start = TRUE };

  return policy->scope == CK_PDN_SCOPE_ANY && !policy->is_contested &&
         judge_notation (head, CK_VARIANT_ENGLISH) == NOTATION_USUAL;
}

CkPdnGuess
ck_pdn_guess (const CkPdnPolicy *policy, const CkPdnHead *head)
{
  const CkPdnGuess wanted = { TRUE, policy->variant, .obeyed = ONE (policy->variant) };

  if (policy->scope == CK_PDN_SCOPE_ONLY || policy->scope == CK_PDN_SCOPE_CLASSIC)
    return may_be (policy, head) ? wanted : (CkPdnGuess){ FALSE };

  if (policy->scope == CK_PDN_SCOPE_PREFERRED &&
      judge_notation (head, policy->variant) != NOTATION_IMPOSSIBLE)
    return wanted;

  return guess_freely (policy, head);
}
