/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/ck-confetti.h"

#include <math.h>

#define N_SCRAPS 70
#define SCRAP_PX 11
#define DURATION_MSEC 2400
/* Of the duration: scraps set off during the first, and each falls for the second. */
#define START_SHARE 0.45
#define FALL_SHARE (1 - START_SHARE)

struct _CkConfetti
{
  GtkWidget parent_instance;

  AdwAnimation *animation;
  guint32 seed;
};

G_DEFINE_FINAL_TYPE (CkConfetti, ck_confetti, GTK_TYPE_WIDGET)

/* From GNOME's palette. */
static const GdkRGBA colours[] = {
  { 0.21F, 0.52F, 0.89F, 1 }, { 0.20F, 0.82F, 0.48F, 1 }, { 0.96F, 0.83F, 0.18F, 1 },
  { 0.93F, 0.20F, 0.23F, 1 }, { 0.75F, 0.38F, 0.80F, 1 },
};

static void
draw_scrap (GtkWidget *widget, GtkSnapshot *snapshot, GRand *rand, GdkRGBA colour, double progress)
{
  double fall = (progress - g_rand_double_range (rand, 0.1, START_SHARE)) / FALL_SHARE;
  double across = g_rand_double (rand);
  double angle = g_rand_double_range (rand, 0, 2 * G_PI) + fall * g_rand_double_range (rand, 6, 14);
  double x = across * gtk_widget_get_width (widget) + 2 * SCRAP_PX * sin (angle / 2);
  double y = fall * (0.6 + 0.4 * fall) * gtk_widget_get_height (widget);
  float height = (float) (SCRAP_PX * (0.15 + 0.5 * fabs (cos (angle))));

  if (fall <= 0 || fall >= 1)
    return;

  colour.alpha = (float) MIN (1, 4 * (1 - fall));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  gtk_snapshot_rotate (snapshot, (float) (angle * 30));
  gtk_snapshot_append_color (snapshot, &colour,
                             &GRAPHENE_RECT_INIT (-SCRAP_PX / 2.0F, -height / 2, SCRAP_PX, height));
  gtk_snapshot_restore (snapshot);
}

static void
ck_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CkConfetti *self = CK_CONFETTI (widget);
  g_autoptr (GRand) rand = NULL;

  if (adw_animation_get_state (self->animation) != ADW_ANIMATION_PLAYING)
    return;

  rand = g_rand_new_with_seed (self->seed);

  for (guint i = 0; i < N_SCRAPS; i++)
    draw_scrap (widget, snapshot, rand, colours[i % G_N_ELEMENTS (colours)],
                adw_animation_get_value (self->animation));
}

static void
on_frame (double progress, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
ck_confetti_dispose (GObject *object)
{
  g_clear_object (&CK_CONFETTI (object)->animation);

  G_OBJECT_CLASS (ck_confetti_parent_class)->dispose (object);
}

static void
ck_confetti_class_init (CkConfettiClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ck_confetti_dispose;
  widget_class->snapshot = ck_confetti_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ck_confetti_init (CkConfetti *self)
{
  g_object_set (self, "can-target", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, DURATION_MSEC,
                               adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
}

void
ck_confetti_throw (CkConfetti *self)
{
  self->seed++;
  adw_animation_play (self->animation);
}

void
ck_confetti_clear (CkConfetti *self)
{
  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    adw_animation_skip (self->animation);
}
