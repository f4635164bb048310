/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/ck-compat.h"

#define LONGEST_SCROLL_USEC G_USEC_PER_SEC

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

/* The adjustment that scrolls a widget, or NULL, and the widget's place along it. */
static GtkAdjustment *
find_place (GtkWidget *widget, graphene_rect_t *bounds)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);

  if (viewport == NULL ||
      !gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), bounds))
    return NULL;

  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
}

static gboolean
is_scrolled_away (GtkWidget *widget)
{
  graphene_rect_t bounds;
  GtkAdjustment *adjustment = find_place (widget, &bounds);
  double top;

  if (adjustment == NULL)
    return FALSE;

  top = bounds.origin.y - gtk_adjustment_get_value (adjustment);

  return top + bounds.size.height < 0 || top > gtk_adjustment_get_page_size (adjustment);
}

static void
close_if_left_behind (GtkWidget *menu)
{
  if (gtk_widget_get_mapped (menu) && is_scrolled_away (gtk_widget_get_parent (menu)))
    gtk_popover_popdown (GTK_POPOVER (menu));
}

/* The page may still be gliding, and GTK cannot follow a menu's control off the screen. */
static void
watch_scrolling (GtkWidget *menu)
{
  graphene_rect_t bounds;
  GtkAdjustment *adjustment = find_place (gtk_widget_get_parent (menu), &bounds);

  if (adjustment == NULL)
    return;

  g_signal_handlers_disconnect_by_func (adjustment, close_if_left_behind, menu);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (close_if_left_behind), menu,
                           G_CONNECT_SWAPPED);
}

static void
on_focus_changed (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkNative *native = focus != NULL ? gtk_widget_get_native (focus) : NULL;

  if (GTK_IS_POPOVER (native))
    watch_scrolling (GTK_WIDGET (native));

  /* When the list has finished with this key, and before the next one. */
  if (has_hidden_focus (window))
    g_idle_add_full (G_PRIORITY_HIGH, leave_hidden_row, g_object_ref (window), g_object_unref);
}

static gboolean
opens_a_menu (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return ADW_IS_COMBO_ROW (widget) || GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent);
}

/* The layout follows the scrolling a frame later, and a menu goes by the layout. */
static gboolean
is_out_of_sight (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t bounds;

  if (is_scrolled_away (widget))
    return TRUE;

  return gtk_widget_compute_bounds (widget, window, &bounds) &&
         (bounds.origin.y + bounds.size.height < 0 ||
          bounds.origin.y > (float) gtk_widget_get_height (window));
}

static void
scroll_to (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  GtkAdjustment *adjustment = find_place (widget, &bounds);

  if (adjustment == NULL)
    return;

  /* This ends a bounce at the edge, which would undo it. */
  gtk_scrolled_window_set_kinetic_scrolling (GTK_SCROLLED_WINDOW (scroller), FALSE);
  gtk_scrolled_window_set_kinetic_scrolling (GTK_SCROLLED_WINDOW (scroller), TRUE);
  gtk_adjustment_clamp_page (adjustment, bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static gboolean
activate_when_in_sight (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  const gint64 *deadline_usec = user_data;

  if (!gtk_widget_is_focus (widget))
    return G_SOURCE_REMOVE;
  if (is_out_of_sight (widget))
    return gdk_frame_clock_get_frame_time (clock) < *deadline_usec;

  gtk_widget_activate (widget);

  return G_SOURCE_REMOVE;
}

static gboolean
on_key_pressed (GtkWindow *window, guint key)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  gint64 deadline_usec = g_get_monotonic_time () + LONGEST_SCROLL_USEC;

  if ((key != GDK_KEY_space && key != GDK_KEY_KP_Space && key != GDK_KEY_Return &&
       key != GDK_KEY_KP_Enter && key != GDK_KEY_ISO_Enter) ||
      focus == NULL || !opens_a_menu (focus) || !is_out_of_sight (focus))
    return GDK_EVENT_PROPAGATE;

  scroll_to (focus);
  gtk_widget_add_tick_callback (focus, activate_when_in_sight,
                                g_memdup2 (&deadline_usec, sizeof deadline_usec), g_free);

  return GDK_EVENT_STOP;
}

void
ck_compat_guard_focus (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  /* A dialog inside the window would keep its keys to itself. */
  gtk_event_controller_set_propagation_limit (keys, GTK_LIMIT_NONE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
