/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/mistakes/ck-mistake-survey.h"

#include "formats/pdn/ck-pdn-reader.h"
#include "model/library/ck-past-game.h"

/* A game of the person's, with a copy of what only the main thread may read. */
typedef struct
{
  CkPastGame *past;
  CkJsonNotes notes;
  CkSide side;
} Candidate;

static void
clear_candidate (gpointer data)
{
  Candidate *candidate = data;

  ck_past_game_unref (candidate->past);
  ck_json_notes_clear (&candidate->notes);
}

/* Two who gave no names cannot be told apart, so their game is neither's. */
static gboolean
find_side (const CkGameSummary *summary, const char *person, CkSide *side)
{
  gboolean is_dark = g_strcmp0 (ck_game_summary_get_person (summary, CK_SIDE_DARK), person) == 0;
  gboolean is_light = g_strcmp0 (ck_game_summary_get_person (summary, CK_SIDE_LIGHT), person) == 0;

  *side = is_dark ? CK_SIDE_DARK : CK_SIDE_LIGHT;

  return is_dark != is_light;
}

/* The newest first. */
static GArray *
list_candidates (GPtrArray *games, const char *person, CkVariant variant)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  guint n_without_notes = 0;

  g_array_set_clear_func (candidates, clear_candidate);

  for (guint i = games->len; i-- > 0;)
    {
      const CkGameSummary *summary = ck_game_item_get_summary (games->pdata[i]);
      CkPastGame *past = ck_game_item_get_past (games->pdata[i]);
      Candidate candidate = { NULL };

      if (summary->variant != variant || !ck_game_summary_has_result (summary) ||
          summary->n_plies == 0 || !find_side (summary, person, &candidate.side))
        continue;
      if (past->notes.text == NULL && ++n_without_notes > CK_SURVEY_MAX_UNREVIEWED)
        continue;

      candidate.past = ck_past_game_ref (past);
      ck_json_notes_assign (&candidate.notes, &past->notes);
      g_array_append_val (candidates, candidate);
    }

  return candidates;
}

static void
count_move (CkGameMistakes *mistakes, const CkJudgement *judgement)
{
  mistakes->n_moves += judgement->verdict != CK_VERDICT_FORCED;

  if (judgement->verdict >= CK_VERDICT_MISTAKE)
    mistakes->counts[ck_mistake_kind_for_judgement (judgement)]++;
}

/* FALSE unless every move is judged. It follows the moves that were played, since the game may have
 * been taken back and played on after the notes were made. */
static gboolean
read_review (const Candidate *candidate, CkGameMistakes *mistakes)
{
  g_autofree char *pdn = ck_json_notes_dup_pdn (&candidate->notes);
  g_autoptr (CkDocument) notes = pdn != NULL ? ck_pdn_read_document (pdn, NULL) : NULL;
  g_autoptr (CkDocument) record = notes != NULL ? ck_past_game_read (candidate->past) : NULL;
  const CkNode *noted;

  if (record == NULL || !ck_position_equal (&notes->root->position, &record->root->position))
    return FALSE;

  noted = notes->root;

  for (const CkNode *node = record->root->next; node != NULL; node = node->next)
    {
      noted = ck_node_find_child (noted, node->move);

      if (noted == NULL || noted->judgement == NULL)
        return FALSE;
      if (node->ply > record->preset && ck_node_get_mover (node) == candidate->side)
        count_move (mistakes, noted->judgement);
    }

  return TRUE;
}

static void
survey_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const GArray *candidates = task_data;
  CkMistakeSurvey *survey = g_new (CkMistakeSurvey, 1);
  CkGameMistakes games[CK_SURVEY_MAX_REVIEWED];
  guint n_games = 0;

  survey->unreviewed = g_ptr_array_new_null_terminated (CK_SURVEY_MAX_UNREVIEWED, g_free, TRUE);

  for (guint i = 0; i < candidates->len && n_games < CK_SURVEY_MAX_REVIEWED &&
                    !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);
      CkGameMistakes mistakes = { 0 };
      gboolean is_reviewed = read_review (candidate, &mistakes);

      if (is_reviewed && mistakes.n_moves > 0)
        games[n_games++] = mistakes;
      else if (!is_reviewed && survey->unreviewed->len < CK_SURVEY_MAX_UNREVIEWED)
        g_ptr_array_add (survey->unreviewed, g_strdup (candidate->past->id));
    }

  survey->ranking = ck_mistake_ranking_make (games, n_games);
  g_task_return_pointer (task, survey, (GDestroyNotify) ck_mistake_survey_free);
}

void
ck_mistake_survey_async (GPtrArray *games,
                         const char *person,
                         CkVariant variant,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (games != NULL && person != NULL);

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_task_data (task, list_candidates (games, person, variant),
                        (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, survey_in_thread);
}

CkMistakeSurvey *
ck_mistake_survey_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
ck_mistake_survey_free (CkMistakeSurvey *survey)
{
  g_ptr_array_unref (survey->unreviewed);
  g_free (survey);
}
