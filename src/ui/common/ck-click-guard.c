/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-click-guard.h"

#define GUARD_KEY "ck-click-guard"

static gboolean
drop_made_up_motion (GtkWidget *native, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
         gdk_event_get_time (event) == GDK_CURRENT_TIME &&
         (gtk_widget_get_state_flags (native) & GTK_STATE_FLAG_ACTIVE) != 0;
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_NATIVE (widget) && g_object_get_data (widget, GUARD_KEY) == NULL)
    {
      GtkEventController *guard = gtk_event_controller_legacy_new ();

      gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_CAPTURE);
      g_signal_connect_swapped (guard, "event", G_CALLBACK (drop_made_up_motion), widget);
      gtk_widget_add_controller (widget, guard);
      g_object_set_data (widget, GUARD_KEY, guard);
    }

  return TRUE;
}

void
ck_click_guard_install (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_any_realize, NULL,
                              NULL);
}
