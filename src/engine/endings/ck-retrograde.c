/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Men only go forwards, so a material is solved arena by arena, from the men's last squares back.
 */

#include "engine/endings/ck-retrograde.h"

#include "engine/endings/ck-sweep.h"
#include "rules/ck-draws.h"

typedef struct
{
  CkEndingDraft *const *drafts;
  CkArena *arena;
  CkSweep *sweep;
  int n_turns; /* only Dark's positions are written where Light's are the same ones */
  guint8 *values[CK_N_SIDES];
} Work;

static void
write_draws (Work *work, CkSide turn)
{
  const CkArenaSide *side = &work->arena->sides[turn];
  guint8 *values = work->values[turn];
  guint count = 0;

  for (gsize row = 0, i = 0; row < side->n_placings; row++, values += side->possible.n_columns)
    for (gsize word = 0; word < side->possible.row_words; word++, i++)
      for (guint32 left = side->possible.words[i], kept = side->without_capture.words[i]; left != 0;
           left &= left - 1, count++)
        values[word * CK_WORD_BITS + __builtin_ctz (left)] =
            ck_ending_draft_encode (CK_WORTH_DRAW, (kept & left & -left) != 0);

  work->drafts[turn]->totals[CK_WORTH_DRAW - CK_WORTH_LOSS] += count;
}

/* All that the sweep has decided must have the first worth so far. */
static void
write_decided (Work *work, CkSide turn, CkWorth from, CkWorth to)
{
  const CkBitMatrix *decided = ck_sweep_get_decided (work->sweep, turn);
  guint8 *values = work->values[turn];
  guint count = 0;

  for (gsize row = 0, i = 0; row < decided->n_rows; row++, values += decided->n_columns)
    for (gsize word = 0; word < decided->row_words; word++, i++)
      for (guint32 left = decided->words[i]; left != 0; left &= left - 1, count++)
        values[word * CK_WORD_BITS + __builtin_ctz (left)] += to - from;

  work->drafts[turn]->totals[from - CK_WORTH_LOSS] -= count;
  work->drafts[turn]->totals[to - CK_WORTH_LOSS] += count;
}

static void
write_sweep (Work *work, CkSide winner, CkWorth from, CkWorth to)
{
  for (CkSide turn = 0; (int) turn < work->n_turns; turn++)
    {
      int sign = turn == winner ? 1 : -1;
      CkEndingDraft *draft = work->drafts[turn];

      write_decided (work, turn, sign * from, sign * to);
      if (to == CK_WORTH_WIN)
        draft->longest_wait =
            MAX (draft->longest_wait, ck_sweep_get_longest_wait (work->sweep, turn));
    }
}

/* Returns whether it came to its end before a wait of the limit. */
static gboolean
sweep (Work *work, CkSide winner, CkWorth goal, int limit)
{
  ck_sweep_start (work->sweep, winner, goal, NULL, 0);

  for (int wait = 0; wait < limit; wait++)
    if (!ck_sweep_advance (work->sweep))
      return TRUE;

  return FALSE;
}

/* Nearly always the forty-move rule changes nothing, and one sweep will do. */
static void
write_wins (Work *work, CkSide winner)
{
  if (!work->arena->has_spoilt_exit && sweep (work, winner, CK_WORTH_WIN, CK_MAX_QUIET_PLIES))
    {
      write_sweep (work, winner, CK_WORTH_DRAW, CK_WORTH_WIN);
      return;
    }

  sweep (work, winner, CK_WORTH_SPOILT_WIN, G_MAXINT);
  write_sweep (work, winner, CK_WORTH_DRAW, CK_WORTH_SPOILT_WIN);
  sweep (work, winner, CK_WORTH_WIN, CK_MAX_QUIET_PLIES);
  write_sweep (work, winner, CK_WORTH_SPOILT_WIN, CK_WORTH_WIN);
}

static void
solve_arena (Work *work, const guint32 *men)
{
  for (CkSide turn = 0; (int) turn < work->n_turns; turn++)
    {
      work->values[turn] = ck_arena_find_values (work->arena, work->drafts[turn], men, turn);
      write_draws (work, turn);
    }

  for (CkSide winner = 0; winner < CK_N_SIDES; winner++)
    write_wins (work, winner);
}

gboolean
ck_retrograde_solve (CkEndingDraft *const drafts[CK_N_SIDES],
                     const CkEndings *endings,
                     const gint *cancelled,
                     gint *thousandths)
{
  CkMaterial material = drafts[CK_SIDE_DARK]->material;
  gboolean is_even = drafts[CK_SIDE_DARK] == drafts[CK_SIDE_LIGHT];
  g_autoptr (CkArena) arena = ck_arena_new (material);
  g_autoptr (CkSweep) arenas_sweep = ck_sweep_new (arena);
  g_autofree guint32 *dark_men = ck_material_list_placings (material, CK_GROUP_OWN_MEN);
  g_autofree guint32 *light_men = ck_material_list_placings (material, CK_GROUP_OTHER_MEN);
  int n_dark = (int) ck_material_count_placings (material, CK_GROUP_OWN_MEN);
  int n_light = (int) ck_material_count_placings (material, CK_GROUP_OTHER_MEN);
  gint64 n_arenas = is_even ? (gint64) n_dark * (n_dark + 1) / 2 : (gint64) n_dark * n_light;
  gint64 n_done = 0;
  Work work = { drafts, arena, arenas_sweep };

  for (int dark = n_dark - 1; dark >= 0; dark--)
    for (int light = is_even ? dark : n_light - 1; light >= 0; light--, n_done++)
      {
        guint32 men[] = { dark_men[dark], ck_placing_view (light_men[light], CK_SIDE_LIGHT) };

        g_atomic_int_set (thousandths, (int) (1000 * n_done / n_arenas));

        if ((men[CK_SIDE_DARK] & men[CK_SIDE_LIGHT]) != 0)
          continue;

        if (!ck_arena_set_men (arena, men, endings, drafts, cancelled))
          return FALSE;

        work.n_turns = is_even && dark == light ? 1 : CK_N_SIDES;
        solve_arena (&work, men);
      }

  return TRUE;
}
