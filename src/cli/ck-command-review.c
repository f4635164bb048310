/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ck-pdn-input.h"
#include "coach/ck-assess.h"
#include "coach/ck-explain.h"
#include "coach/ck-game-review.h"
#include "formats/json/ck-json-scanner.h"

#define MAX_MOVETIME_MSEC 3600000
#define MAX_NODES 1000000000000

typedef struct
{
  const CkInput *input;
  guint64 wanted; /* the number of the one game to review, or 0 for all */
  gboolean prints_json;
  guint n_entries;
  guint n_plies; /* of the last entry, so far */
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

static void
print_row (const Review *review, const CkJudgement *judgement, const char *move, const char *best)
{
  g_autofree char *explanation = explain (judgement);

  printf ("%u\t%u\t%s\t%s\t%d\t%s\t%s\n", review->n_entries, review->n_plies, move,
          ck_verdict_to_nick (judgement->verdict), judgement->played.score, best, explanation);
}

static const char *
state_proof (const CkLine *line)
{
  if (!ck_line_is_proved (line))
    return "null";

  return line->score == 0 ? "\"draw\"" : line->score > 0 ? "\"win\"" : "\"loss\"";
}

/* Only the sentence can need escapes. */
static void
print_object (const Review *review,
              const CkJudgement *judgement,
              const char *move,
              const char *best)
{
  const CkLine *line = ck_judgement_get_evidence (judgement);
  g_autofree char *reason = ck_judgement_dup_reason_nick (judgement);
  g_autofree char *sentence = ck_explain_judgement (judgement);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int ply = 0; ply < line->length; ply++)
    {
      ck_move_append (line->moves[ply], g_string_append (text, ply > 0 ? ",\"" : "\""));
      g_string_append_c (text, '"');
    }

  ck_json_append_string (g_string_append (text, "],\"text\":"), sentence != NULL ? sentence : "");

  printf ("{\"game\":%u,\"ply\":%u,\"move\":\"%s\",\"verdict\":\"%s\",\"score\":%d,\"best\":\"%s\","
          "\"proved\":%s,\"reason\":\"%s\",\"line\":[%s}\n",
          review->n_entries, review->n_plies, move, ck_verdict_to_nick (judgement->verdict),
          judgement->played.score, best, state_proof (&judgement->played), reason, text->str);
}

/* FALSE if nobody is reading any more. */
static gboolean
print_judgement (guint ply, const CkJudgement *judgement, gpointer user_data)
{
  Review *review = user_data;
  g_autofree char *move = ck_move_to_string (judgement->played.moves[0]);
  g_autofree char *best = ck_move_to_string (judgement->best.moves[0]);

  review->n_plies++;
  (review->prints_json ? print_object : print_row) (review, judgement, move, best);

  return fflush (stdout) == 0;
}

static gboolean
review_entry (CkPdnEntry *entry, gpointer user_data)
{
  Review *review = user_data;

  review->n_entries = entry->number;
  review->n_plies = 0;
  if (entry->number < review->wanted)
    return TRUE;

  if (ck_input_check_entry (review->input, entry) != CK_EXIT_OK)
    review->status = CK_EXIT_BAD_INPUT;

  for (const CkDocument *part = entry->document; part != NULL && part->game != NULL;
       part = part->sequel)
    {
      gboolean has_ending = entry->document->sequel == NULL && entry->status == CK_PDN_OK;

      if (!ck_review_game (review->engine, part->game,
                           has_ending ? entry->document->outcome : (CkOutcome){ CK_RESULT_NONE },
                           &review->request, print_judgement, review))
        return FALSE;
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
  g_autofree char *nodes = NULL;
  g_auto (CkInput) input = { 0 };
  Review review = { &input, .request.nodes = CK_REVIEW_NODES };
  const GOptionEntry options[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &game, N_ ("Review only this game, counted from 1"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &review.prints_json,
      N_ ("Print a JSON object for each move") },
    { "nodes", 0, 0, G_OPTION_ARG_STRING, &nodes, N_ ("Positions for each move’s first search"),
      "N" },
    { "movetime", 0, 0, G_OPTION_ARG_STRING, &movetime,
      N_ ("Milliseconds for that search instead; not repeatable"), "MS" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads, N_ ("Judge N moves at a time"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 time_msec = 0;

  if (!ck_input_parse_call (&input, call, options) ||
      !ck_call_parse_threads (call, threads, &review.request.threads) ||
      (game != NULL && !ck_call_parse_number (call, game, 1, G_MAXUINT, &review.wanted)) ||
      (nodes != NULL && !ck_call_parse_number (call, nodes, 1, MAX_NODES, &review.request.nodes)) ||
      (movetime != NULL &&
       !ck_call_parse_number (call, movetime, 1, MAX_MOVETIME_MSEC, &time_msec)))
    return CK_EXIT_BAD_CALL;

  if (nodes != NULL && movetime != NULL)
    return ck_call_refuse (call, _ ("Give --nodes or --movetime, not both"));

  if (movetime != NULL)
    review.request =
        (CkRequest){ .time_msec = (gint64) time_msec, .threads = review.request.threads };
  if (threads == NULL)
    review.request.threads = (int) MIN (g_get_num_processors (), CK_JURY_USUAL_SIZE);

  return review_file (&review);
}
