/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/ck-engine.h"

#include "engine/book/ck-book-choice.h"
#include "engine/ck-matched.h"
#include "engine/ck-plain-search.h"
#include "engine/master/ck-master.h"

struct _CkEngine
{
  GRand *rand;
  CkMaster *master;
  gboolean uses_book;
};

static const CkStyle styles[CK_LEVEL_MASTER] = {
  [CK_LEVEL_EASY] = { .depth = 2,
                      .evaluate = ck_evaluate_simply,
                      .slip_percent = 45,
                      .slip_noise = 250 },
  [CK_LEVEL_NORMAL] = { .depth = 4,
                        .evaluate = ck_evaluate_simply,
                        .slip_percent = 15,
                        .slip_noise = 60 },
  [CK_LEVEL_HARD] = { .depth = 6, .follows_captures = TRUE, .evaluate = ck_evaluate_positionally },
  [CK_LEVEL_EXPERT] = { .depth = 9,
                        .time_msec = CK_ENGINE_BUDGET_MSEC,
                        .follows_captures = TRUE,
                        .evaluate = ck_evaluate_positionally },
};

CkEngine *
ck_engine_new (CkEndings *endings, guint32 seed)
{
  CkEngine *engine = g_new0 (CkEngine, 1);

  engine->rand = g_rand_new_with_seed (seed);
  engine->master = ck_master_new (endings, seed);
  ck_engine_set_uses_book (engine, TRUE);

  return engine;
}

void
ck_engine_free (CkEngine *engine)
{
  ck_master_free (engine->master);
  g_rand_free (engine->rand);
  g_free (engine);
}

CkSolver *
ck_engine_get_solver (const CkEngine *engine)
{
  return ck_master_get_solver (engine->master);
}

void
ck_engine_set_endings (CkEngine *engine, CkEndings *endings)
{
  ck_master_set_endings (engine->master, endings);
}

void
ck_engine_set_network (CkEngine *engine, const CkNetwork *network)
{
  ck_master_set_network (engine->master, network);
}

void
ck_engine_set_uses_book (CkEngine *engine, gboolean uses_book)
{
  engine->uses_book = uses_book;
  ck_master_set_has_book (engine->master, uses_book);
}

void
ck_engine_forget (CkEngine *engine)
{
  ck_master_forget (engine->master);
}

gboolean
ck_engine_choose (CkEngine *engine,
                  CkLevel level,
                  const CkGame *game,
                  const CkRequest *request,
                  CkLine *line)
{
  g_return_val_if_fail (level < CK_N_LEVELS, FALSE);

  if (level == CK_LEVEL_MASTER && engine->uses_book &&
      ck_book_choose (ck_book_get_default (), game, request, engine->rand, line))
    return TRUE;

  if (level == CK_LEVEL_MASTER)
    return ck_master_choose (engine->master, game, request, line);

  if (level == CK_LEVEL_MATCHED)
    return ck_matched_choose (game, request, engine->rand, line);

  return ck_plain_choose (&styles[level], game, request, engine->rand, line);
}

int
ck_engine_analyse (CkEngine *engine,
                   const CkGame *game,
                   const CkRequest *request,
                   CkLine *lines,
                   int n_lines)
{
  return ck_master_analyse (engine->master, game, request, lines, n_lines);
}
