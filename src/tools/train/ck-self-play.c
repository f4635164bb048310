/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/train/ck-self-play.h"

#include "rules/ck-movegen.h"
#include "tools/train/ck-sample.h"

#define ENDING_PERCENT 25 /* of the games start from a random ending */

/* A search asks about far stranger positions than good play reaches, so now and then a move is
 * random: more often in a level game, which would teach little more. */
#define STRAY_PERCENT 4
#define LEVEL_STRAY_PERCENT 12
#define LEVEL_SCORE 8

/* Most random moves lose a piece, so most of those are taken back. */
#define BLUNDER_SCORE 90
#define KEEP_BLUNDER_PERCENT 20
#define GLANCE_NODES 60

/* Most games are left once they are decided; the rest show how to finish. */
#define DECIDED_SCORE 190
#define LEAVE_PERCENT 30 /* at each move */
#define FINISH_PERCENT 15
#define IDLE_PLIES 40

typedef struct
{
  guint64 nodes;
  gint is_done;
  CkLine line;
} Search;

static gboolean
roll (const CkSelfPlay *self, int percent)
{
  return g_rand_int_range (self->rand, 0, 100) < percent;
}

/* Stopping between depths wastes no nodes on one that is never finished. */
static void
keep_line (const CkLine *line, gpointer user_data)
{
  Search *search = user_data;

  search->line = *line;
  search->is_done = line->nodes >= search->nodes;
}

static gboolean
look_up (const CkSelfPlay *self, const CkGame *game, int *score)
{
  CkWorth worth;

  if (!ck_endings_probe (self->endings, ck_game_get_position (game), &worth))
    return FALSE;

  *score = ck_worth_get_result (worth) * CK_SCORE_WIN;

  return TRUE;
}

static CkLine
search_game (const CkSelfPlay *self, const CkGame *game, guint64 nodes)
{
  Search search = { .nodes = nodes, .line.score = -CK_SCORE_WIN };
  CkRequest request = { .nodes = 16 * nodes,
                        .cancelled = &search.is_done,
                        .progress = keep_line,
                        .progress_data = &search };
  CkLine unused;

  if (!look_up (self, game, &search.line.score))
    ck_master_analyse (self->master, game, &request, &unused, 1);

  return search.line;
}

/* Returns FALSE if the move was taken back. */
static gboolean
stray (const CkSelfPlay *self, CkGame *game)
{
  CkMoveList list;

  ck_generate_moves (ck_game_get_position (game), &list);
  if (list.length == 0)
    return FALSE;

  ck_game_push (game, list.moves[g_rand_int_range (self->rand, 0, list.length)]);

  if (roll (self, KEEP_BLUNDER_PERCENT) ||
      ABS (search_game (self, game, GLANCE_NODES).score) < BLUNDER_SCORE)
    return TRUE;

  ck_game_truncate (game, ck_game_get_length (game) - 1);

  return FALSE;
}

static void
scatter (const CkSelfPlay *self, CkPosition *position, CkSide side, int n_pieces, int king_percent)
{
  while (ck_squares_count (position->pieces[side]) < n_pieces)
    {
      int square =
          g_rand_int_range (self->rand, 1, ck_variant_get_grid (self->variant)->n_squares + 1);
      gboolean is_king = roll (self, king_percent);

      if (!ck_squares_contain (ck_position_occupied (position), square) &&
          (is_king || !ck_squares_contain (ck_side_crowning_row (self->variant, side), square)))
        ck_position_set_piece (position, square, ck_piece_make (side, is_king));
    }
}

static CkGame *
start_ending (const CkSelfPlay *self)
{
  CkPosition position = { .turn = g_rand_boolean (self->rand), .variant = self->variant };
  int n_pieces = g_rand_int_range (self->rand, 2, ck_position_get_rules (&position)->n_men / 2 + 1);
  int n_extra = n_pieces == 2 || roll (self, 35);
  int king_percent = g_rand_int_range (self->rand, 0, 200 / n_pieces);

  scatter (self, &position, CK_SIDE_DARK, n_pieces + n_extra, king_percent);
  scatter (self, &position, CK_SIDE_LIGHT, n_pieces, king_percent);

  return ck_game_new (&position);
}

static CkGame *
start_opening (const CkSelfPlay *self)
{
  CkGame *game = ck_game_new_initial (self->variant);
  int most_plies = ck_variant_get_rules (self->variant)->n_men;

  for (int n = g_rand_int_range (self->rand, 2, most_plies + 1); n > 0; n--)
    stray (self, game);

  return game;
}

static void
add_sample (GArray *samples, const CkPosition *position, int score)
{
  CkSample sample = { .pieces = { position->pieces[CK_SIDE_DARK], position->pieces[CK_SIDE_LIGHT] },
                      .kings = position->kings,
                      .score = score,
                      .turn = position->turn,
                      .variant = position->variant };

  g_array_append_val (samples, sample);
}

static void
end_stretch (GArray *samples)
{
  if (samples->len > 0)
    g_array_index (samples, CkSample, samples->len - 1).is_last = TRUE;
}

/* Whether the rules or the tables give the result, and if so its score. */
static gboolean
adjudicate (const CkSelfPlay *self, const CkGame *game, int *score)
{
  CkResult result = ck_game_get_outcome (game).result;

  if (look_up (self, game, score))
    return TRUE;
  if (result == CK_RESULT_NONE)
    return FALSE;

  *score = result == CK_RESULT_DRAW ? 0 : -CK_SCORE_WIN;

  return TRUE;
}

/* Returns FALSE once the game has nothing more to teach. */
static gboolean
play_move (const CkSelfPlay *self, CkGame *game, gboolean must_finish, GArray *samples)
{
  const CkPosition *position = ck_game_get_position (game);
  CkMoveList list;
  CkLine line;

  if (adjudicate (self, game, &line.score))
    {
      add_sample (samples, position, line.score);
      return FALSE;
    }

  ck_generate_moves (position, &list);
  if (list.length == 1)
    {
      ck_game_push (game, list.moves[0]);
      return TRUE;
    }

  line = search_game (self, game, self->nodes);
  if (!ck_move_is_capture (line.moves[0]))
    {
      if (!must_finish && ck_game_count_quiet_plies (game) >= IDLE_PLIES)
        {
          add_sample (samples, position, line.score / 2);
          return FALSE;
        }

      add_sample (samples, position, line.score);

      if (!must_finish && ABS (line.score) >= DECIDED_SCORE && roll (self, LEAVE_PERCENT))
        return FALSE;

      if (roll (self, ABS (line.score) <= LEVEL_SCORE ? LEVEL_STRAY_PERCENT : STRAY_PERCENT) &&
          stray (self, game))
        {
          end_stretch (samples);
          return TRUE;
        }
    }

  ck_game_push (game, line.moves[0]);

  return TRUE;
}

void
ck_self_play_run (const CkSelfPlay *self, GArray *samples)
{
  g_autoptr (CkGame) game =
      roll (self, ENDING_PERCENT) ? start_ending (self) : start_opening (self);
  gboolean must_finish = roll (self, FINISH_PERCENT);

  while (play_move (self, game, must_finish, samples))
    ;

  end_stretch (samples);
}
