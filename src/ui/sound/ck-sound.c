/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every sound is a few strikes on wood or on a soft bell: sums of sine waves that die away. */

#include "ui/sound/ck-sound.h"

#include <math.h>

#define N_PARTIALS 4
#define MAX_STRIKES 4

typedef struct
{
  double pitch_ratio;
  double level;
  double decay_sec;
} Partial;

typedef struct
{
  double attack_sec;
  double length_sec;
  Partial partials[N_PARTIALS];
} Timbre;

typedef struct
{
  const Timbre *timbre;
  double start_sec;
  double pitch_hz;
  double level;
} Strike;

/* Partials that are out of tune with each other and die fast are heard as a knock, not a note. */
static const Timbre wood = {
  .attack_sec = 0.0006,
  .length_sec = 0.12,
  .partials = { { 1, 0.5, 0.016 },
                { 2.32, 0.35, 0.009 },
                { 4.25, 0.25, 0.005 },
                { 7.1, 0.12, 0.002 } },
};

static const Timbre bell = {
  .attack_sec = 0.004,
  .length_sec = 0.8,
  .partials = { { 1, 0.75, 0.17 }, { 2, 0.12, 0.1 }, { 3, 0.04, 0.06 }, { 4, 0.09, 0.03 } },
};

static const Strike scores[CK_N_SOUNDS][MAX_STRIKES] = {
  [CK_SOUND_MOVE] = { { &wood, 0, 330, 0.24 } },
  [CK_SOUND_CAPTURE] = { { &wood, 0, 540, 0.22 }, { &wood, 0.065, 290, 0.27 } },
  /* A second piece set on the first, then a rising fifth. */
  [CK_SOUND_CROWNING] = { { &wood, 0, 440, 0.2 },
                          { &bell, 0.04, 659.3, 0.09 },
                          { &bell, 0.14, 987.8, 0.08 } },
  /* An open chord, neither major nor minor, for a draw. */
  [CK_SOUND_END] = { { &bell, 0, 392, 0.1 },
                     { &bell, 0.13, 587.3, 0.09 },
                     { &bell, 0.26, 784, 0.08 } },
  /* A major chord that climbs to its octave. */
  [CK_SOUND_WIN] = { { &bell, 0, 523.3, 0.09 },
                     { &bell, 0.11, 659.3, 0.09 },
                     { &bell, 0.22, 784, 0.09 },
                     { &bell, 0.38, 1046.5, 0.1 } },
  [CK_SOUND_LOSS] = { { &bell, 0, 392, 0.09 }, { &bell, 0.22, 329.6, 0.08 } },
  [CK_SOUND_SHORT_OF_TIME] = { { &wood, 0, 990, 0.14 }, { &wood, 0.18, 880, 0.14 } },
};

static double
get_amplitude (const Strike *strike, double time_sec)
{
  const Timbre *timbre = strike->timbre;
  double fade_in = MIN (1, time_sec / timbre->attack_sec);
  double fade_out = MIN (1, 4 * (1 - time_sec / timbre->length_sec));
  double sum = 0;

  for (int i = 0; i < N_PARTIALS; i++)
    {
      const Partial *partial = &timbre->partials[i];

      sum += partial->level * exp (-time_sec / partial->decay_sec) *
             sin (2 * G_PI * strike->pitch_hz * partial->pitch_ratio * time_sec);
    }

  return strike->level * fade_in * fade_out * sum;
}

static void
mix_strike (GArray *samples, const Strike *strike)
{
  guint start = strike->start_sec * CK_SOUND_RATE_HZ;
  guint length = strike->timbre->length_sec * CK_SOUND_RATE_HZ;

  g_array_set_size (samples, MAX (samples->len, start + length));

  for (guint i = 0; i < length; i++)
    g_array_index (samples, float, start + i) +=
        get_amplitude (strike, (double) i / CK_SOUND_RATE_HZ);
}

GArray *
ck_sound_synthesise (CkSound sound)
{
  GArray *samples;

  g_return_val_if_fail (sound < CK_N_SOUNDS, NULL);

  samples = g_array_new (FALSE, TRUE, sizeof (float));
  for (int i = 0; i < MAX_STRIKES && scores[sound][i].timbre != NULL; i++)
    mix_strike (samples, &scores[sound][i]);

  return samples;
}
