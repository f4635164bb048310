/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-compat.h"

#if !GTK_CHECK_VERSION(4, 12, 0)

/* Screen readers would get the label twice, once with its underscore. */
static void
name_by_label (GtkButton *button)
{
  if (gtk_button_get_use_underline (button))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_BUTTON (widget))
    {
      name_by_label (widget);
      g_signal_handlers_disconnect_by_func (widget, name_by_label, NULL);
      g_signal_connect (widget, "notify::label", G_CALLBACK (name_by_label), NULL);
    }

  return TRUE;
}

#endif

void
ck_compat_init (void)
{
#if !GTK_CHECK_VERSION(4, 12, 0)
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_any_realize, NULL,
                              NULL);
#endif
}

double
ck_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);

  if (native != NULL && gtk_native_get_surface (native) != NULL)
    return gdk_surface_get_scale (gtk_native_get_surface (native));
#endif

  return gtk_widget_get_scale_factor (widget);
}

gboolean
ck_compat_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (widget));

  /* Without an accessibility bus GTK uses this context, and announcing to it is a crash. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);

  return TRUE;
#else
  return FALSE;
#endif
}

static void
update_hidden_state (GtkWidget *widget)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !gtk_widget_get_mapped (widget), -1);
}

void
ck_compat_hide_while_unmapped (GtkWidget *widget)
{
  g_signal_connect_after (widget, "map", G_CALLBACK (update_hidden_state), NULL);
  g_signal_connect_after (widget, "unmap", G_CALLBACK (update_hidden_state), NULL);
  update_hidden_state (widget);
}

static gboolean
drop_scroll (void)
{
  return GDK_EVENT_STOP;
}

static gboolean
resume_scrolling (GtkWidget *view, GdkFrameClock *clock, gpointer guard)
{
  gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_NONE);

  return G_SOURCE_REMOVE;
}

static void
pause_scrolling (GtkEventController *guard)
{
  if (gtk_event_controller_get_propagation_phase (guard) == GTK_PHASE_NONE)
    gtk_widget_add_tick_callback (gtk_event_controller_get_widget (guard), resume_scrolling, guard,
                                  NULL);

  gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_CAPTURE);
}

void
ck_compat_guard_scrolling (GtkListView *view)
{
  GtkEventController *guard =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  gtk_event_controller_set_propagation_phase (guard, GTK_PHASE_NONE);
  g_signal_connect (guard, "scroll", G_CALLBACK (drop_scroll), NULL);
  gtk_widget_add_controller (GTK_WIDGET (view), guard);

  g_signal_connect_object (view, "map", G_CALLBACK (pause_scrolling), guard, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_list_view_get_model (view), "items-changed",
                           G_CALLBACK (pause_scrolling), guard, G_CONNECT_SWAPPED);
}

gboolean
ck_compat_guard_flow_box (GtkWidget *box)
{
  if (gtk_widget_get_width (box) > 0)
    return GDK_EVENT_PROPAGATE;

  g_signal_stop_emission_by_name (box, "move-cursor");

  return GDK_EVENT_STOP;
}

static gboolean
has_hidden_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return GTK_IS_LIST_BOX_ROW (focus) && !gtk_widget_get_visible (focus);
}

static gboolean
leave_hidden_row (gpointer window)
{
  if (has_hidden_focus (window))
    g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_BACKWARD);

  return G_SOURCE_REMOVE;
}

/* When the list has finished with this key, and before the next one. */
static void
on_focus_changed (GtkWindow *window)
{
  if (has_hidden_focus (window))
    g_idle_add_full (G_PRIORITY_HIGH, leave_hidden_row, g_object_ref (window), g_object_unref);
}

void
ck_compat_guard_focus (GtkWindow *window)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
}

void
ck_compat_guard_submenus (GtkPopover *menu)
{
  for (GtkWidget *part = gtk_popover_get_child (menu); part != NULL;
       part = gtk_widget_get_first_child (part))
    if (GTK_IS_STACK (part))
      gtk_stack_set_transition_type (GTK_STACK (part), GTK_STACK_TRANSITION_TYPE_NONE);
}

void
ck_compat_close_menu (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (menu != NULL)
    gtk_popover_popdown (GTK_POPOVER (menu));
}

gboolean
ck_compat_can_slide (GtkWidget *widget)
{
  /* On X11, GTK 4.8 places a popup by the monitor under it, even if there is none. */
  return GTK_CHECK_VERSION (4, 22, 0) ||
         !g_str_equal (G_OBJECT_TYPE_NAME (gtk_widget_get_display (widget)), "GdkX11Display");
}

GtkWidget *
ck_compat_shortcut_label_new (const char *accelerators)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (accelerators);
#else
  /* GTK 4.18 deprecated it before libadwaita had the successor. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_shortcut_label_new (accelerators);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}
