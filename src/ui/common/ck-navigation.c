/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-navigation.h"

#include "ui/common/ck-banner.h"
#include "ui/compat/ck-compat.h"

#define BACK_BUTTON 8

typedef struct
{
  GtkWidget *page;
  GtkWidget *earlier_focus; /* weak */
} Level;

struct _CkNavigation
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *main;
  GPtrArray *levels;
  /* Pages that were left, and go when they have slid out of sight. */
  GPtrArray *leaving;
  guint sweep_id;
};

G_DEFINE_FINAL_TYPE (CkNavigation, ck_navigation, ADW_TYPE_BIN)

enum
{
  PROP_MAIN = 1,
};

static void
level_free (gpointer data)
{
  Level *level = data;

  g_clear_weak_pointer (&level->earlier_focus);
  g_free (level);
}

static GtkWidget *
get_top (CkNavigation *self)
{
  if (self->levels->len == 0)
    return self->main;

  return ((Level *) g_ptr_array_index (self->levels, self->levels->len - 1))->page;
}

static void
sweep (gpointer user_data)
{
  CkNavigation *self = user_data;

  self->sweep_id = 0;

  while (self->leaving->len > 0 && !gtk_stack_get_transition_running (self->stack))
    gtk_stack_remove (self->stack, g_ptr_array_steal_index (self->leaving, 0));
}

/* Never at once: the page that is leaving may still be handling the event that closed it. */
static void
queue_sweep (CkNavigation *self)
{
  if (self->sweep_id == 0 && self->leaving->len > 0)
    self->sweep_id = g_idle_add_once (sweep, self);
}

static void
show_top (CkNavigation *self, GtkStackTransitionType transition, GtkWidget *focus)
{
  if (!ck_compat_can_slide (GTK_WIDGET (self)))
    transition = GTK_STACK_TRANSITION_TYPE_CROSSFADE;

  gtk_stack_set_transition_type (self->stack, transition);
  gtk_stack_set_visible_child (self->stack, get_top (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "navigation.back", self->levels->len > 0);

  if (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_grab_focus (focus))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  queue_sweep (self);
}

static void
pop_to (CkNavigation *self, guint depth)
{
  GtkWidget *focus = NULL;

  if (self->levels->len <= depth)
    return;

  while (self->levels->len > depth)
    {
      Level *level = g_ptr_array_steal_index (self->levels, self->levels->len - 1);

      g_ptr_array_add (self->leaving, level->page);
      g_signal_emit_by_name (level->page, "closed");
      focus = level->earlier_focus;
      level_free (level);
    }

  show_top (self, GTK_STACK_TRANSITION_TYPE_UNDER_RIGHT, focus);
}

static void
go_back (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ck_banner_clear (CK_PROBLEM_FAILURE);
  ck_navigation_pop (widget);
}

static gboolean
ck_navigation_grab_focus (GtkWidget *widget)
{
  GtkWidget *top = get_top (CK_NAVIGATION (widget));

  return gtk_widget_grab_focus (top) || gtk_widget_child_focus (top, GTK_DIR_TAB_FORWARD);
}

/* As ck_focus_through_child (), but never into a page that is sliding away. */
static gboolean
ck_navigation_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (get_top (CK_NAVIGATION (widget)), direction);
}

static void
ck_navigation_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkNavigation *self = CK_NAVIGATION (object);

  if (id != PROP_MAIN || self->main != NULL)
    {
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      return;
    }

  self->main = g_value_get_object (value);
  ck_compat_hide_while_unmapped (self->main);
  gtk_stack_add_child (self->stack, self->main);
}

static void
ck_navigation_dispose (GObject *object)
{
  CkNavigation *self = CK_NAVIGATION (object);

  while (self->levels->len > 0)
    {
      g_signal_emit_by_name (get_top (self), "closed");
      g_ptr_array_set_size (self->levels, (int) self->levels->len - 1);
    }

  g_ptr_array_set_size (self->leaving, 0);
  g_clear_handle_id (&self->sweep_id, g_source_remove);

  G_OBJECT_CLASS (ck_navigation_parent_class)->dispose (object);
}

static void
ck_navigation_finalize (GObject *object)
{
  g_ptr_array_unref (CK_NAVIGATION (object)->levels);
  g_ptr_array_unref (CK_NAVIGATION (object)->leaving);

  G_OBJECT_CLASS (ck_navigation_parent_class)->finalize (object);
}

static void
ck_navigation_class_init (CkNavigationClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ck_navigation_set_property;
  object_class->dispose = ck_navigation_dispose;
  object_class->finalize = ck_navigation_finalize;
  widget_class->focus = ck_navigation_focus;
  widget_class->grab_focus = ck_navigation_grab_focus;

  g_object_class_install_property (object_class, PROP_MAIN,
                                   g_param_spec_object ("main", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "navigation.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "navigation.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Back, 0, "navigation.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "navigation.back",
                                       NULL);
}

static void
ck_navigation_init (CkNavigation *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->levels = g_ptr_array_new_with_free_func (level_free);
  self->leaving = g_ptr_array_new ();
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
  g_signal_connect_object (self->stack, "notify::transition-running", G_CALLBACK (queue_sweep),
                           self, G_CONNECT_SWAPPED);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), BACK_BUTTON);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (ck_navigation_pop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "navigation.back", FALSE);
}

void
ck_navigation_push (GtkWidget *from, CkSubpage *page)
{
  CkNavigation *self = CK_NAVIGATION (gtk_widget_get_ancestor (from, CK_TYPE_NAVIGATION));
  Level *level;

  g_return_if_fail (self != NULL);

  level = g_new0 (Level, 1);
  level->page = GTK_WIDGET (page);
  g_set_weak_pointer (&level->earlier_focus, gtk_root_get_focus (gtk_widget_get_root (from)));
  g_ptr_array_add (self->levels, level);

  ck_compat_hide_while_unmapped (level->page);
  gtk_stack_add_child (self->stack, level->page);
  show_top (self, GTK_STACK_TRANSITION_TYPE_OVER_LEFT, NULL);
}

void
ck_navigation_pop (GtkWidget *from)
{
  CkNavigation *self = CK_NAVIGATION (gtk_widget_get_ancestor (from, CK_TYPE_NAVIGATION));

  if (self != NULL && self->levels->len > 0)
    pop_to (self, self->levels->len - 1);
}

void
ck_navigation_pop_all (CkNavigation *self)
{
  g_return_if_fail (CK_IS_NAVIGATION (self));

  pop_to (self, 0);
}

GtkWidget *
ck_navigation_get_subpage (CkNavigation *self)
{
  return self->levels->len > 0 ? get_top (self) : NULL;
}
