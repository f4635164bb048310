/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/ck-motion.h"

#include <math.h>

#include "ui/board/ck-board-settings.h"

#define STEP_MSEC 220
#define JUMP_MSEC 300
#define FLIGHT_MSEC 45 /* more, for each further square */
#define SETTLE_MSEC 90
#define CROWNING_MSEC 360

typedef struct
{
  CkHop hop;
  gboolean is_dropped;
  graphene_point_t start;
  /* A crowning is a scene of its own, after the slide. */
  gboolean is_crowning;
} Scene;

struct _CkMotion
{
  GtkWidget *board;
  AdwAnimation *animation;
  GArray *scenes;
};

static const Scene *
get_scene (CkMotion *motion)
{
  return &g_array_index (motion->scenes, Scene, 0);
}

static guint
get_duration_msec (const Scene *scene)
{
  const CkHop *hop = &scene->hop;
  CkSquares passed = ck_squares_between (ck_position_get_grid (&hop->before), hop->from, hop->to);
  guint n_flown = ck_squares_count (passed & ~ck_position_occupied (&hop->before));

  if (scene->is_crowning)
    return CROWNING_MSEC;
  if (scene->is_dropped)
    return hop->from == hop->to ? STEP_MSEC : SETTLE_MSEC;

  return (hop->jumped != CK_NO_SQUARE ? JUMP_MSEC : STEP_MSEC) + n_flown * FLIGHT_MSEC;
}

static void
play_scene (CkMotion *motion)
{
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (motion->animation),
                                    get_duration_msec (get_scene (motion)));
  adw_animation_play (motion->animation);
}

static void
play_landing_sound (const CkHop *hop)
{
  CkSound sound = hop->jumped != CK_NO_SQUARE ? CK_SOUND_CAPTURE : CK_SOUND_MOVE;

  ck_board_settings_play_sound (ck_board_settings_get_default (),
                                hop->crowns ? CK_SOUND_CROWNING : sound);
}

static void
on_scene_done (CkMotion *motion)
{
  Scene *scene = &g_array_index (motion->scenes, Scene, 0);

  if (!scene->is_crowning && scene->hop.from != scene->hop.to &&
      gtk_widget_get_mapped (motion->board))
    play_landing_sound (&scene->hop);

  if (scene->hop.crowns && !scene->is_crowning)
    scene->is_crowning = TRUE;
  else
    g_array_remove_index (motion->scenes, 0);

  gtk_widget_queue_draw (motion->board);

  if (ck_motion_is_running (motion))
    play_scene (motion);
}

static void
on_frame (double value, gpointer board)
{
  gtk_widget_queue_draw (board);
}

CkMotion *
ck_motion_new (GtkWidget *board)
{
  CkMotion *motion = g_new0 (CkMotion, 1);
  AdwAnimationTarget *target = adw_callback_animation_target_new (on_frame, board, NULL);

  motion->board = board;
  motion->scenes = g_array_new (FALSE, FALSE, sizeof (Scene));
  motion->animation = adw_timed_animation_new (board, 0, 1, STEP_MSEC, target);
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (motion->animation), ADW_EASE_IN_OUT_SINE);
  g_signal_connect_swapped (motion->animation, "done", G_CALLBACK (on_scene_done), motion);

  return motion;
}

void
ck_motion_free (CkMotion *motion)
{
  ck_motion_clear (motion);
  g_signal_handlers_disconnect_by_data (motion->animation, motion);
  g_object_unref (motion->animation);
  g_array_unref (motion->scenes);
  g_free (motion);
}

void
ck_motion_add (CkMotion *motion, const CkHop *hop, const graphene_point_t *start)
{
  Scene scene = { .hop = *hop, .is_dropped = start != NULL };

  if (start != NULL)
    scene.start = *start;

  g_array_append_val (motion->scenes, scene);

  if (motion->scenes->len == 1)
    play_scene (motion);
}

void
ck_motion_clear (CkMotion *motion)
{
  g_array_set_size (motion->scenes, 0);
  adw_animation_reset (motion->animation);
}

gboolean
ck_motion_is_running (CkMotion *motion)
{
  return motion->scenes->len > 0;
}

static void
draw_faded (CkPainter *painter,
            GtkSnapshot *snapshot,
            CkPiece piece,
            graphene_point_t centre,
            float magnification,
            double opacity)
{
  gtk_snapshot_push_opacity (snapshot, CLAMP (opacity, 0, 1));
  ck_painter_draw_at (painter, snapshot, piece, centre, magnification);
  gtk_snapshot_pop (snapshot);
}

/* A jumped piece begins to fade when the jumper is over it, which for a flying king is not
 * halfway. This gives how far it has faded, from 0 to 1. */
static float
find_fading (const CkPainter *painter, const CkHop *hop, float progress)
{
  float start = ck_painter_get_centre (painter, hop->from).x;
  float over = (ck_painter_get_centre (painter, hop->jumped).x - start) /
               (ck_painter_get_centre (painter, hop->to).x - start);

  return MAX (progress - over, 0) / (1 - over);
}

static void
draw_prey (CkPainter *painter, GtkSnapshot *snapshot, const CkHop *hop, float fading)
{
  CkPiece jumped = ck_position_get_piece (&hop->before, hop->jumped);
  graphene_point_t centre = ck_painter_get_centre (painter, hop->jumped);

  ck_painter_draw_taken (painter, snapshot, &hop->before, hop->taken,
                         hop->leaves_taken ? 1 : 1 - fading);
  if (hop->leaves_taken)
    ck_painter_draw_taken (painter, snapshot, &hop->before, ck_square_set (hop->jumped), fading);
  if (fading < 1)
    draw_faded (painter, snapshot, jumped, centre, hop->leaves_taken ? 1 : 1 - 0.3F * fading,
                1 - fading);
}

void
ck_motion_draw (CkMotion *motion, CkPainter *painter, GtkSnapshot *snapshot)
{
  const Scene *scene = get_scene (motion);
  const CkHop *hop = &scene->hop;
  float progress = (float) adw_animation_get_value (motion->animation);
  float height = sinf (progress * (float) G_PI);
  CkPiece piece = ck_position_get_piece (&hop->before, hop->from);
  graphene_point_t from = ck_painter_get_centre (painter, hop->from);
  graphene_point_t to = ck_painter_get_centre (painter, hop->to);
  CkSquares jumped = hop->jumped != CK_NO_SQUARE ? ck_square_set (hop->jumped) : 0;
  graphene_point_t now;

  ck_painter_draw_pieces (painter, snapshot, &hop->before,
                          ~(ck_square_set (hop->from) | jumped | hop->taken));

  if (jumped != 0)
    draw_prey (painter, snapshot, hop,
               scene->is_crowning ? 1 : find_fading (painter, hop, progress));
  else
    ck_painter_draw_taken (painter, snapshot, &hop->before, hop->taken, 1);

  if (scene->is_crowning)
    {
      ck_painter_draw_at (painter, snapshot, piece, to, 1);
      draw_faded (painter, snapshot, ck_piece_make (ck_piece_side (piece), TRUE), to,
                  1.5F - 0.5F * progress, 1.5 * progress);
      return;
    }

  graphene_point_interpolate (scene->is_dropped ? &scene->start : &from, &to, progress, &now);
  ck_painter_draw_at (painter, snapshot, piece, now,
                      1 + height * (hop->jumped != CK_NO_SQUARE ? 0.2F : 0.06F));
}
