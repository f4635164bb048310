/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/ck-compat-private.h"

#if !ADW_CHECK_VERSION(1, 3, 0)

/* A toast that is dismissed while it still slides in is used after it has been freed. So every
 * dismissal, also by Escape or the close button, is held back until the slide is over. */

#define SLIDE_USEC (501 * G_TIME_SPAN_MILLISECOND)
#define SLIDE_KEY "ck-slide"
#define SLIDING_KEY "ck-sliding"

typedef struct
{
  GtkWidget *overlay;
  gint64 end_usec;
  gboolean is_running;
  GPtrArray *held; /* of AdwToast */
} Slide;

static void
slide_free (gpointer data)
{
  Slide *slide = data;

  g_ptr_array_unref (slide->held);
  g_free (slide);
}

static gboolean on_frame (GtkWidget *overlay, GdkFrameClock *clock, gpointer user_data);

static void
begin_slide (Slide *slide)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (slide->overlay);

  if (clock == NULL)
    return;

  if (!slide->is_running)
    gtk_widget_add_tick_callback (slide->overlay, on_frame, slide, NULL);

  slide->is_running = TRUE;
  slide->end_usec = gdk_frame_clock_get_frame_time (clock) + SLIDE_USEC;
}

static gboolean
on_frame (GtkWidget *overlay, GdkFrameClock *clock, gpointer user_data)
{
  Slide *slide = user_data;

  if (gdk_frame_clock_get_frame_time (clock) < slide->end_usec)
    return G_SOURCE_CONTINUE;

  slide->is_running = FALSE;

  if (slide->held->len > 0)
    {
      /* The one on show goes last, or each that waits behind it would slide in. */
      for (guint i = slide->held->len; i > 0; i--)
        g_signal_emit_by_name (slide->held->pdata[i - 1], "dismissed");

      g_ptr_array_set_size (slide->held, 0);
      begin_slide (slide);
    }

  return G_SOURCE_REMOVE;
}

static void
hold_dismissal (AdwToast *toast, GtkWidget *overlay)
{
  Slide *slide = g_object_get_data (G_OBJECT (overlay), SLIDE_KEY);

  if (!slide->is_running || !gtk_widget_get_mapped (overlay))
    return;

  g_signal_stop_emission_by_name (toast, "dismissed");
  g_ptr_array_add (slide->held, g_object_ref (toast));
}

static void
protect_slide (GtkWidget *overlay, AdwToast *toast)
{
  Slide *slide = g_object_get_data (G_OBJECT (overlay), SLIDE_KEY);

  if (slide == NULL)
    {
      slide = g_new0 (Slide, 1);
      slide->overlay = overlay;
      slide->held = g_ptr_array_new_with_free_func (g_object_unref);
      g_object_set_data_full (G_OBJECT (overlay), SLIDE_KEY, slide, slide_free);
    }

  g_signal_connect_object (toast, "dismissed", G_CALLBACK (hold_dismissal), overlay, 0);

  if (slide->held->len == 0)
    begin_slide (slide);
}

static void
allow_input_and_unref (gpointer widget)
{
  g_object_set (widget, "can-target", TRUE, "can-focus", TRUE, NULL);
  g_object_set_data (widget, SLIDING_KEY, NULL);
  g_object_unref (widget);
}

/* The library's own toasts cannot be held back, so they take no input while they slide. */
static void
on_toasts_changed (GListModel *widgets, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      GtkWidget *widget = g_list_model_get_item (widgets, i);

      g_object_set (widget, "can-target", FALSE, "can-focus", FALSE, NULL);
      g_object_set_data (G_OBJECT (widget), SLIDING_KEY, widget);
      g_timeout_add_once (SLIDE_USEC / G_TIME_SPAN_MILLISECOND, allow_input_and_unref, widget);
    }
}

static gboolean
is_early_escape (GtkWidget *overlay, guint key)
{
  return key == GDK_KEY_Escape &&
         g_object_get_data (G_OBJECT (gtk_widget_get_last_child (overlay)), SLIDING_KEY) != NULL;
}

#endif

void
ck_compat_guard_own_toasts (GtkWidget *dialog)
{
#if !ADW_CHECK_VERSION(1, 3, 0)
  GtkWidget *overlay = ck_compat_find_part (dialog, ADW_TYPE_TOAST_OVERLAY);
  GListModel *widgets = gtk_widget_observe_children (overlay);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (is_early_escape), overlay);
  gtk_widget_add_controller (overlay, keys);

  g_signal_connect (widgets, "items-changed", G_CALLBACK (on_toasts_changed), NULL);
  g_object_set_data_full (G_OBJECT (dialog), "ck-toast-widgets", widgets, g_object_unref);
#endif
}

gboolean
ck_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast, const char *text)
{
#if ADW_CHECK_VERSION(1, 6, 0)
  adw_toast_set_use_markup (toast, FALSE);
  adw_toast_set_title (toast, text);
#elif !ADW_CHECK_VERSION(1, 3, 0)
  protect_slide (GTK_WIDGET (overlay), toast);
#endif

  adw_toast_overlay_add_toast (overlay, toast);

  return ADW_CHECK_VERSION (1, 6, 0);
}
