/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/compat/ck-switcher-header.h"

#include <glib/gi18n.h>

#include "ui/compat/ck-compat-private.h"

#define COLLAPSED_WIDTH 550

struct _CkSwitcherHeader
{
  AdwBin parent_instance;

  gpointer switcher;
  gpointer chooser; /* of the form that fits */
  gboolean collapsed;
  guint settle_id;
};

G_DEFINE_FINAL_TYPE (CkSwitcherHeader, ck_switcher_header, ADW_TYPE_BIN)

enum
{
  PROP_HEADER_BAR = 1,
  PROP_STACK,
  PROP_COLLAPSED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void queue_settle (CkSwitcherHeader *self);

static void
name_switcher (GtkWidget *switcher)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (switcher), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Pages"), -1);
  ck_compat_hide_while_unmapped (switcher);
}

static int
measure (GtkWidget *widget, GtkOrientation orientation)
{
  int natural;

  gtk_widget_measure (widget, orientation, -1, NULL, &natural, NULL, NULL);

  return natural;
}

#if ADW_CHECK_VERSION(1, 4, 0)

#define BUTTONS_WIDTH 300 /* on both sides together */

static void
measure_name (GtkWidget *holder,
              GtkOrientation orientation,
              int for_size,
              int *minimum,
              int *natural,
              int *minimum_baseline,
              int *natural_baseline)
{
  *natural = measure (gtk_widget_get_first_child (holder), orientation);
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *natural : 0;
}

/* Better no name than half of one. */
static void
allocate_name (GtkWidget *holder, int width, int height, int baseline)
{
  GtkWidget *name = gtk_widget_get_first_child (holder);
  gboolean fits = measure (name, GTK_ORIENTATION_HORIZONTAL) <= width;

  gtk_widget_set_child_visible (name, fits);

  if (fits)
    gtk_widget_allocate (name, width, height, baseline, NULL);
}

static GtkWidget *
create_name (void)
{
  GtkWidget *holder = g_object_new (ADW_TYPE_BIN, "child",
                                    adw_window_title_new (g_get_application_name (), ""), NULL);

  gtk_widget_set_layout_manager (holder, gtk_custom_layout_new (NULL, measure_name, allocate_name));

  return holder;
}

static AdwBreakpointCondition *
up_to (int width, AdwLengthUnit unit)
{
  return adw_breakpoint_condition_new_length (ADW_BREAKPOINT_CONDITION_MAX_WIDTH, width, unit);
}

/* The labels' width depends on the language and the font. */
static void
fit_to_labels (CkSwitcherHeader *self, AdwBreakpoint *narrow)
{
  GtkWidget *header = adw_breakpoint_bin_get_child (self->chooser);
  g_autoptr (AdwBreakpointCondition) condition = up_to (
      measure (self->switcher, GTK_ORIENTATION_HORIZONTAL) + BUTTONS_WIDTH, ADW_LENGTH_UNIT_PX);

  g_signal_handlers_disconnect_by_func (self, fit_to_labels, narrow);
  adw_breakpoint_set_condition (narrow, condition);
  gtk_widget_set_size_request (self->chooser, BUTTONS_WIDTH,
                               measure (header, GTK_ORIENTATION_VERTICAL));
}

static void
create_switcher (CkSwitcherHeader *self)
{
  self->switcher =
      g_object_new (ADW_TYPE_VIEW_SWITCHER, "policy", ADW_VIEW_SWITCHER_POLICY_WIDE, NULL);
  self->chooser = adw_breakpoint_bin_new ();
  name_switcher (self->switcher);
  adw_bin_set_child (ADW_BIN (self), self->chooser);

  g_signal_connect_object (self->chooser, "notify::current-breakpoint", G_CALLBACK (queue_settle),
                           self, G_CONNECT_SWAPPED);
}

/* The breakpoints are not the window's, which would then stop heeding its pages' least size. */
static void
hold_header (CkSwitcherHeader *self, GtkWidget *header)
{
  AdwBreakpoint *narrow = adw_breakpoint_new (up_to (COLLAPSED_WIDTH, ADW_LENGTH_UNIT_SP));
  AdwBreakpoint *collapsed = adw_breakpoint_new (up_to (COLLAPSED_WIDTH, ADW_LENGTH_UNIT_SP));
  g_autoptr (GtkWidget) name = g_object_ref_sink (create_name ());

  adw_breakpoint_add_setters (narrow, self->switcher, "policy", ADW_VIEW_SWITCHER_POLICY_NARROW,
                              NULL);
  adw_breakpoint_add_setters (collapsed, G_OBJECT (header), "title-widget", name, NULL);
  adw_breakpoint_bin_add_breakpoint (self->chooser, narrow);
  adw_breakpoint_bin_add_breakpoint (self->chooser, collapsed);
  adw_breakpoint_bin_set_child (self->chooser, header);
  g_signal_connect (self, "realize", G_CALLBACK (fit_to_labels), narrow);
}

static gboolean
shows_switcher (CkSwitcherHeader *self)
{
  return gtk_widget_get_parent (self->switcher) != NULL;
}

#else

#define NARROW_SWITCHER_WIDTH 260

/* Left to itself the narrow form wants 100 pixels for each page, which a phone on its side lacks.
 */
static void
fit_to_labels (CkSwitcherHeader *self)
{
  for (GtkWidget *form = gtk_widget_get_first_child (self->chooser); form != NULL;
       form = gtk_widget_get_next_sibling (form))
    {
      gboolean is_narrow =
          ADW_IS_VIEW_SWITCHER (form) && adw_view_switcher_get_policy (ADW_VIEW_SWITCHER (form)) ==
                                             ADW_VIEW_SWITCHER_POLICY_NARROW;

      gtk_widget_set_size_request (
          form, is_narrow ? NARROW_SWITCHER_WIDTH : measure (form, GTK_ORIENTATION_HORIZONTAL), -1);
    }
}

static void
create_switcher (CkSwitcherHeader *self)
{
  self->switcher =
      g_object_new (ADW_TYPE_VIEW_SWITCHER_TITLE, "title", g_get_application_name (), NULL);
  self->chooser = ck_compat_find_part (self->switcher, ADW_TYPE_SQUEEZER);

  /* Better no name than half of one. */
  adw_squeezer_set_allow_none (self->chooser, TRUE);
  adw_squeezer_set_transition_type (self->chooser, ADW_SQUEEZER_TRANSITION_TYPE_NONE);
  adw_squeezer_set_switch_threshold_policy (self->chooser, ADW_FOLD_THRESHOLD_POLICY_MINIMUM);
  g_signal_connect (self, "realize", G_CALLBACK (fit_to_labels), NULL);

  for (GtkWidget *form = gtk_widget_get_first_child (self->chooser); form != NULL;
       form = gtk_widget_get_next_sibling (form))
    if (ADW_IS_VIEW_SWITCHER (form))
      name_switcher (form);

  g_signal_connect_object (self->chooser, "notify::visible-child", G_CALLBACK (queue_settle), self,
                           G_CONNECT_SWAPPED);
}

static void
hold_header (CkSwitcherHeader *self, GtkWidget *header)
{
  adw_bin_set_child (ADW_BIN (self), header);
}

static gboolean
shows_switcher (CkSwitcherHeader *self)
{
  return ADW_IS_VIEW_SWITCHER (adw_squeezer_get_visible_child (self->chooser));
}

#endif

static void
set_collapsed (CkSwitcherHeader *self, gboolean collapsed)
{
  if (collapsed == self->collapsed)
    return;

  self->collapsed = collapsed;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COLLAPSED]);
}

static void
settle (gpointer user_data)
{
  CkSwitcherHeader *self = user_data;

  self->settle_id = 0;

  if (gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    set_collapsed (self, !shows_switcher (self));
}

/* The form changes during a layout, which whatever follows it must not upset. */
static void
queue_settle (CkSwitcherHeader *self)
{
  if (self->settle_id == 0 && self->switcher != NULL)
    self->settle_id = g_idle_add_once (settle, self);
}

static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  queue_settle (CK_SWITCHER_HEADER (widget));

  return gtk_widget_get_width (widget) == 0;
}

/* A window that opens narrow starts collapsed, so that its content does not slide into place. */
static void
ck_switcher_header_realize (GtkWidget *widget)
{
  int width;
  int height;

  GTK_WIDGET_CLASS (ck_switcher_header_parent_class)->realize (widget);

  gtk_window_get_default_size (GTK_WINDOW (gtk_widget_get_root (widget)), &width, &height);
  set_collapsed (CK_SWITCHER_HEADER (widget), width <= COLLAPSED_WIDTH);
  gtk_widget_add_tick_callback (widget, on_first_frame, NULL, NULL);
}

static void
ck_switcher_header_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COLLAPSED)
    g_value_set_boolean (value, CK_SWITCHER_HEADER (object)->collapsed);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_switcher_header_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkSwitcherHeader *self = CK_SWITCHER_HEADER (object);

  switch (id)
    {
    case PROP_HEADER_BAR:
      adw_header_bar_set_title_widget (g_value_get_object (value), self->switcher);
      hold_header (self, g_value_get_object (value));
      break;
    case PROP_STACK:
      g_object_set_property (self->switcher, "stack", value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_switcher_header_dispose (GObject *object)
{
  CkSwitcherHeader *self = CK_SWITCHER_HEADER (object);

  g_clear_handle_id (&self->settle_id, g_source_remove);
  g_clear_object (&self->switcher);

  G_OBJECT_CLASS (ck_switcher_header_parent_class)->dispose (object);
}

static void
ck_switcher_header_class_init (CkSwitcherHeaderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ck_switcher_header_get_property;
  object_class->set_property = ck_switcher_header_set_property;
  object_class->dispose = ck_switcher_header_dispose;
  GTK_WIDGET_CLASS (klass)->realize = ck_switcher_header_realize;

  properties[PROP_HEADER_BAR] =
      g_param_spec_object ("header-bar", NULL, NULL, ADW_TYPE_HEADER_BAR, flags);
  properties[PROP_STACK] = g_param_spec_object ("stack", NULL, NULL, ADW_TYPE_VIEW_STACK, flags);
  properties[PROP_COLLAPSED] = g_param_spec_boolean ("collapsed", NULL, NULL, FALSE,
                                                     G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ck_switcher_header_init (CkSwitcherHeader *self)
{
  create_switcher (self);
  g_object_ref_sink (self->switcher);
}
