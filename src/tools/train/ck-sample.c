/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/train/ck-sample.h"

#include <math.h>

#include "rules/ck-movegen.h"

/* A win is worth this much less for each position that it is away, so that progress shows. */
#define DISCOUNT 0.998F

float
ck_score_to_value (float score)
{
  return tanhf (score / (2 * CK_SCORE_SCALE));
}

static CkPosition
get_position (const CkSample *sample)
{
  return (CkPosition){ .pieces = { sample->pieces[CK_SIDE_DARK], sample->pieces[CK_SIDE_LIGHT] },
                       .kings = sample->kings,
                       .turn = sample->turn,
                       .variant = sample->variant };
}

static gboolean
is_sound (const CkSample *sample)
{
  CkSquares dark = sample->pieces[CK_SIDE_DARK];
  CkSquares light = sample->pieces[CK_SIDE_LIGHT];

  return sample->turn < CK_N_SIDES && sample->variant < CK_N_VARIANTS &&
         ((dark | light) & ~ck_variant_get_grid (sample->variant)->all) == 0 &&
         (dark & light) == 0 && (sample->kings & ~(dark | light)) == 0;
}

gboolean
ck_examples_load (GArray *examples, const char *path, float foresight, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  const CkSample *samples;
  float dark_value = 0;
  gsize length;

  if (file == NULL)
    return FALSE;

  samples = (gconstpointer) g_mapped_file_get_contents (file);
  length = g_mapped_file_get_length (file) / sizeof (CkSample);

  for (gsize i = length; i-- > 0;)
    {
      const CkSample *sample = &samples[i];
      CkPosition position = get_position (sample);
      float sign = sample->turn == CK_SIDE_DARK ? 1 : -1;
      float weight = sample->is_last || i == length - 1 ? 0 : foresight;
      CkExample example;

      if (!is_sound (sample))
        {
          g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "“%s” is not a file of games",
                       path);
          return FALSE;
        }

      dark_value = (1 - weight) * sign * ck_score_to_value (sample->score) + weight * dark_value;
      dark_value *= DISCOUNT;

      /* The last position of a game may be one that the search would never ask about. */
      if (ck_must_capture (&position) || !ck_has_moves (&position))
        continue;

      example = (CkExample){ position, sign * dark_value };
      g_array_append_val (examples, example);
    }

  return TRUE;
}
