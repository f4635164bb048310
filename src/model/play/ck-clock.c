/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/play/ck-clock.h"

#define LAST_WARNING_SEC 10
#define MOVES_TO_PLAN_FOR 40

struct _CkClock
{
  GObject parent_instance;

  CkDocument *document;
  CkSide side;         /* whose time runs */
  gint64 charged_usec; /* the moment up to which it has been taken off */
  guint tick_id;       /* 0 while it stands */
};

G_DEFINE_FINAL_TYPE (CkClock, ck_clock, G_TYPE_OBJECT)

/* In the order of the sides. */
enum
{
  PROP_DARK_SECONDS = 1,
  PROP_LIGHT_SECONDS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint short_signal;
static guint fell_signal;

static void
set_left (CkClock *self, CkSide side, gint64 left_msec)
{
  int before = ck_clock_get_seconds (self, side);
  int now;

  self->document->left_msec[side] = left_msec;
  now = ck_clock_get_seconds (self, side);

  if (now != before)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DARK_SECONDS + side]);

  if (now > 0 && ck_document_is_person (self->document, side) &&
      ((before > CK_CLOCK_SHORT_SEC && now <= CK_CLOCK_SHORT_SEC) ||
       (before > LAST_WARNING_SEC && now <= LAST_WARNING_SEC)))
    g_signal_emit (self, short_signal, 0, side);
}

static void
charge (CkClock *self, gint64 least_msec)
{
  gint64 spent_msec = (g_get_monotonic_time () - self->charged_usec) / G_TIME_SPAN_MILLISECOND;

  self->charged_usec += spent_msec * G_TIME_SPAN_MILLISECOND;
  set_left (self, self->side, MAX (self->document->left_msec[self->side] - spent_msec, least_msec));
}

static void tick (gpointer user_data);

static void
await_next_second (CkClock *self)
{
  gint64 left_msec = self->document->left_msec[self->side];

  self->tick_id = g_timeout_add_once ((guint) ((left_msec - 1) % 1000 + 1), tick, self);
}

static void
tick (gpointer user_data)
{
  CkClock *self = user_data;

  self->tick_id = 0;
  /* The computer plans its time, so only a stalled machine could take the last of it. */
  charge (self, ck_document_is_person (self->document, self->side) ? 0 : 1);

  if (self->document->left_msec[self->side] == 0)
    g_signal_emit (self, fell_signal, 0, self->side);
  else if (self->document->left_msec[self->side] > 1 ||
           ck_document_is_person (self->document, self->side))
    await_next_second (self);
}

static void
ck_clock_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id < N_PROPS);

  g_value_set_int (value, ck_clock_get_seconds (CK_CLOCK (object), id - PROP_DARK_SECONDS));
}

static void
ck_clock_finalize (GObject *object)
{
  CkClock *self = CK_CLOCK (object);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_pointer (&self->document, ck_document_unref);

  G_OBJECT_CLASS (ck_clock_parent_class)->finalize (object);
}

static void
ck_clock_class_init (CkClockClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ck_clock_get_property;
  object_class->finalize = ck_clock_finalize;

  properties[PROP_DARK_SECONDS] =
      g_param_spec_int ("dark-seconds", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_LIGHT_SECONDS] =
      g_param_spec_int ("light-seconds", NULL, NULL, 0, G_MAXINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  short_signal = g_signal_new ("short", CK_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
  fell_signal = g_signal_new ("fell", CK_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ck_clock_init (CkClock *self)
{
  self->document = ck_document_new (NULL);
}

CkClock *
ck_clock_new (void)
{
  return g_object_new (CK_TYPE_CLOCK, NULL);
}

void
ck_clock_set_document (CkClock *self, CkDocument *document)
{
  g_autoptr (CkDocument) previous = self->document;

  ck_clock_stop (self);
  self->document = ck_document_ref (document);

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DARK_SECONDS + side]);
}

void
ck_clock_run (CkClock *self, CkSide side)
{
  if (!ck_clock_is_in_use (self) || (ck_clock_is_running (self) && self->side == side))
    return;

  ck_clock_stop (self);
  self->side = side;
  self->charged_usec = g_get_monotonic_time ();
  await_next_second (self);
}

void
ck_clock_stop (CkClock *self)
{
  if (!ck_clock_is_running (self))
    return;

  g_clear_handle_id (&self->tick_id, g_source_remove);
  /* Whoever gets here before the fall is in time. */
  charge (self, 1);
}

void
ck_clock_press (CkClock *self, CkSide side)
{
  ck_clock_stop (self);

  if (ck_clock_is_in_use (self))
    set_left (self, side,
              self->document->left_msec[side] +
                  (gint64) self->document->time_control.increment_sec * 1000);
}

void
ck_clock_take_back (CkClock *self, CkSide side)
{
  gint64 left_msec;

  ck_clock_stop (self);
  left_msec = self->document->left_msec[side];

  if (ck_clock_is_in_use (self))
    set_left (self, side,
              MAX (left_msec - (gint64) self->document->time_control.increment_sec * 1000,
                   MIN (left_msec, (gint64) LAST_WARNING_SEC * 1000)));
}

gboolean
ck_clock_is_in_use (CkClock *self)
{
  return self->document->left_msec[CK_SIDE_DARK] > 0 &&
         self->document->left_msec[CK_SIDE_LIGHT] > 0;
}

gboolean
ck_clock_is_running (CkClock *self)
{
  return self->tick_id != 0;
}

int
ck_clock_get_seconds (CkClock *self, CkSide side)
{
  return (int) ((self->document->left_msec[side] + 999) / 1000);
}

gint64
ck_clock_share_out_msec (gint64 left_msec, guint increment_sec)
{
  gint64 share = left_msec / MOVES_TO_PLAN_FOR + (gint64) increment_sec * 1000 * 3 / 4;

  return MAX (MIN (share, left_msec / 2), 1);
}
