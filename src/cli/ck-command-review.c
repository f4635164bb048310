/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ck-pdn-input.h"
#include "coach/ck-assess.h"
#include "coach/ck-explain.h"

#define MAX_MOVETIME_MSEC 3600000

typedef struct
{
  const CkInput *input;
  guint64 wanted; /* the number of the one game to review, or 0 for all */
  guint n_entries;
  CkEngine *engine;
  CkRequest request;
  CkExit status;
} Review;

/* The sentence, and the line that it was read from. */
static char *
explain (const CkJudgement *judgement)
{
  g_autofree char *sentence = ck_explain_judgement (judgement);
  g_autofree char *line = NULL;

  if (sentence == NULL)
    return g_strdup ("");

  line = ck_line_to_string (ck_judgement_get_evidence (judgement));

  return g_strdup_printf ("%s (%s)", sentence, line);
}

/* FALSE if nobody is reading any more. */
static gboolean
print_row (guint number, guint ply, const CkJudgement *judgement)
{
  g_autofree char *move = ck_move_to_string (judgement->played.moves[0]);
  g_autofree char *best = ck_move_to_string (judgement->best.moves[0]);
  g_autofree char *explanation = explain (judgement);

  printf ("%u\t%u\t%s\t%s\t%d\t%s\t%s\n", number, ply + 1, move,
          ck_verdict_to_nick (judgement->verdict), judgement->played.score, best, explanation);

  return fflush (stdout) == 0;
}

/* FALSE if nobody is reading any more. */
static gboolean
review_part (Review *review, guint number, const CkDocument *part, guint n_earlier_plies)
{
  for (guint ply = 0; ply < part->last->ply; ply++)
    {
      CkJudgement judgement;

      if (!ck_judge_move (review->engine, part->game, ply, ck_game_get_move (part->game, ply),
                          &review->request, &judgement) ||
          !print_row (number, n_earlier_plies + ply, &judgement))
        return FALSE;
    }

  return TRUE;
}

static gboolean
review_entry (CkPdnEntry *entry, gpointer user_data)
{
  Review *review = user_data;
  guint n_plies = 0;

  review->n_entries = entry->number;
  if (entry->number < review->wanted)
    return TRUE;

  if (ck_input_check_entry (review->input, entry) != CK_EXIT_OK)
    review->status = CK_EXIT_BAD_INPUT;

  for (const CkDocument *part = entry->document; part != NULL && part->game != NULL;
       part = part->sequel)
    {
      if (!review_part (review, entry->number, part, n_plies))
        return FALSE;
      n_plies += part->last->ply;
    }

  return review->wanted == 0;
}

static CkExit
review_file (Review *review)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CkEndings) endings = ck_open_endings (&error);
  g_autoptr (CkEngine) engine = ck_engine_new (endings, 0);
  CkExit status;

  if (error != NULL)
    ck_complain ("%s", error->message);

  review->engine = engine;
  status = ck_input_for_each_entry (review->input, review_entry, review);

  if (status == CK_EXIT_OK && review->n_entries < review->wanted)
    return ck_complain (_ ("There is no game %u: the last one is number %u"),
                        (guint) review->wanted, review->n_entries);

  return status != CK_EXIT_OK ? status : review->status;
}

CkExit
ck_command_review (CkCall *call)
{
  g_autofree char *game = NULL;
  g_autofree char *movetime = NULL;
  g_autofree char *threads = NULL;
  const GOptionEntry options[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &game, N_ ("Review only this game, counted from 1"), "N" },
    { "movetime", 0, 0, G_OPTION_ARG_STRING, &movetime,
      N_ ("Milliseconds for each search (default: 50)"), "MS" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads, N_ ("Let Master search on N threads"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 time_msec = CK_REVIEW_SEARCH_MSEC;
  g_auto (CkInput) input = { 0 };
  Review review = { &input };

  if (!ck_input_parse_call (&input, call, options) ||
      !ck_call_parse_threads (call, threads, &review.request.threads) ||
      (game != NULL && !ck_call_parse_number (call, game, 1, G_MAXUINT, &review.wanted)) ||
      (movetime != NULL &&
       !ck_call_parse_number (call, movetime, 1, MAX_MOVETIME_MSEC, &time_msec)))
    return CK_EXIT_BAD_CALL;

  review.request.time_msec = (gint64) time_msec;

  return review_file (&review);
}
