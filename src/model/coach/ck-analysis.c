/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/ck-analysis.h"

typedef struct
{
  int length;
  CkLine lines[CK_ANALYSIS_LINES];
} Lines;

struct _CkAnalysis
{
  GObject parent_instance;

  CkThinker *thinker;
  CkTable *table;
  CkGame *game;
  CkGame *shown;

  const CkRequest *rounds;
  guint n_rounds;
  CkRequest only_round;

  gboolean running;
  guint round; /* the searches of this position that are done */
  Lines found;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (CkAnalysis, ck_analysis, G_TYPE_OBJECT)

enum
{
  MOVED,
  LINES_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* Short jobs, so that an answer comes at once and others get their turn with the engine. */
static const CkRequest deepening[] = {
  { .time_msec = 40 },
  { .time_msec = 300 },
  { .time_msec = 1000 },
  { .time_msec = 1500 },
};

static void search_on (CkAnalysis *self);

static gpointer
find_lines (const CkThought *thought)
{
  Lines *found = g_new (Lines, 1);

  found->length = ck_engine_analyse (thought->engine, thought->game, &thought->request,
                                     found->lines, CK_ANALYSIS_LINES);

  return found;
}

static void
on_lines_found (GObject *thinker, GAsyncResult *result, gpointer user_data)
{
  g_autofree Lines *found = ck_thinker_run_finish (CK_THINKER (thinker), result, NULL);
  CkAnalysis *self = user_data;

  if (found == NULL)
    return;

  self->found = *found;
  self->round++;

  if (found->length > 0)
    ck_table_set_hint (self->table, 0, &found->lines[0].moves[0]);

  search_on (self);
  g_signal_emit (self, signals[LINES_CHANGED], 0);
}

static gboolean
is_over (CkAnalysis *self)
{
  return ck_game_get_outcome (self->shown).result != CK_RESULT_NONE;
}

static void
search_on (CkAnalysis *self)
{
  CkJob job = { .think = find_lines, .free_result = g_free };

  ck_clear_job (&self->job);

  if (!self->running || self->round == self->n_rounds || is_over (self))
    return;

  job.request = self->rounds[self->round];
  self->job = g_cancellable_new ();
  ck_thinker_run_async (self->thinker, &job, self->shown, self->job, on_lines_found, self);
}

static void
arrive (CkAnalysis *self, guint ply)
{
  g_clear_pointer (&self->shown, ck_game_free);
  self->shown = ck_game_copy_to_ply (self->game, ply);
  self->found.length = 0;
  self->round = 0;

  ck_table_set_interactive (self->table, !is_over (self));
  search_on (self);

  g_signal_emit (self, signals[MOVED], 0);
  g_signal_emit (self, signals[LINES_CHANGED], 0);
}

static void
note_move (CkAnalysis *self, const CkMove *move)
{
  guint ply = ck_analysis_get_ply (self);

  if (ply == ck_game_get_length (self->game) ||
      !ck_move_equal (*move, ck_game_get_move (self->game, ply)))
    {
      ck_game_truncate (self->game, ply);
      ck_game_push (self->game, *move);
    }

  arrive (self, ply + 1);
}

static void
ck_analysis_finalize (GObject *object)
{
  CkAnalysis *self = CK_ANALYSIS (object);

  ck_clear_job (&self->job);
  g_clear_pointer (&self->shown, ck_game_free);
  g_clear_pointer (&self->game, ck_game_free);
  g_clear_object (&self->table);
  g_clear_object (&self->thinker);

  G_OBJECT_CLASS (ck_analysis_parent_class)->finalize (object);
}

static void
ck_analysis_class_init (CkAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ck_analysis_finalize;

  signals[MOVED] = g_signal_new ("moved", CK_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  signals[LINES_CHANGED] = g_signal_new ("lines-changed", CK_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ck_analysis_init (CkAnalysis *self)
{
  self->rounds = deepening;
  self->n_rounds = G_N_ELEMENTS (deepening);
  self->table = ck_table_new ();

  g_signal_connect_object (self->table, "chosen", G_CALLBACK (note_move), self, G_CONNECT_SWAPPED);
}

CkAnalysis *
ck_analysis_new (CkThinker *thinker, const CkGame *game, const CkRequest *request)
{
  CkAnalysis *self = g_object_new (CK_TYPE_ANALYSIS, NULL);

  self->thinker = g_object_ref (thinker);
  self->game = ck_game_copy (game);

  if (request != NULL)
    {
      self->only_round = *request;
      self->rounds = &self->only_round;
      self->n_rounds = 1;
    }

  ck_table_show_game (self->table, game, ck_game_get_length (game));
  arrive (self, ck_game_get_length (game));

  return self;
}

void
ck_analysis_set_running (CkAnalysis *self, gboolean running)
{
  g_return_if_fail (CK_IS_ANALYSIS (self));

  if (self->running == running)
    return;

  self->running = running;
  search_on (self);
  g_signal_emit (self, signals[LINES_CHANGED], 0);
}

gboolean
ck_analysis_is_thinking (CkAnalysis *self)
{
  return self->job != NULL;
}

CkTable *
ck_analysis_get_table (CkAnalysis *self)
{
  return self->table;
}

const CkGame *
ck_analysis_get_game (CkAnalysis *self)
{
  return self->game;
}

const CkGame *
ck_analysis_get_shown (CkAnalysis *self)
{
  return self->shown;
}

guint
ck_analysis_get_ply (CkAnalysis *self)
{
  return ck_game_get_length (self->shown);
}

void
ck_analysis_go_to (CkAnalysis *self, guint ply)
{
  g_return_if_fail (CK_IS_ANALYSIS (self));

  ply = MIN (ply, ck_game_get_length (self->game));
  if (ply == ck_analysis_get_ply (self))
    return;

  ck_table_show_game (self->table, self->game, ply);
  arrive (self, ply);
}

const CkLine *
ck_analysis_get_line (CkAnalysis *self, int index)
{
  return index >= 0 && index < self->found.length ? &self->found.lines[index] : NULL;
}

void
ck_analysis_play_line (CkAnalysis *self, int index)
{
  const CkLine *line = ck_analysis_get_line (self, index);
  CkMove move;

  if (line == NULL)
    return;

  move = line->moves[0];
  ck_table_play (self->table, move);
  note_move (self, &move);
}
