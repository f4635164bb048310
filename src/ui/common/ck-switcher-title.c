/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-switcher-title.h"

#include <glib/gi18n.h>

#include "ui/common/ck-compat.h"

/* Widest first. */
typedef enum
{
  WIDE_SWITCHER,
  NARROW_SWITCHER,
  TITLE,
  N_FORMS
} Form;

/* The window decides, not the buttons beside it, so that the form holds from page to page. */
#define MIN_WINDOW_WIDTH 550
#define BUTTONS_WIDTH 280

struct _CkSwitcherTitle
{
  GtkWidget parent_instance;

  GtkWidget *forms[N_FORMS];
  gboolean collapsed;
  guint notify_id;
};

G_DEFINE_FINAL_TYPE (CkSwitcherTitle, ck_switcher_title, GTK_TYPE_WIDGET)

enum
{
  PROP_STACK = 1,
  PROP_COLLAPSED,
};

static void
notify_collapsed (gpointer user_data)
{
  CK_SWITCHER_TITLE (user_data)->notify_id = 0;
  g_object_notify (user_data, "collapsed");
}

static Form
choose_form (CkSwitcherTitle *self, int width)
{
  int window_width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));
  int wide;
  int narrow;

  gtk_widget_measure (self->forms[WIDE_SWITCHER], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &wide, NULL,
                      NULL);
  gtk_widget_measure (self->forms[NARROW_SWITCHER], GTK_ORIENTATION_HORIZONTAL, -1, &narrow, NULL,
                      NULL, NULL);

  if (window_width < MIN_WINDOW_WIDTH || narrow > width)
    return TITLE;

  return wide <= MIN (width, window_width - BUTTONS_WIDTH) ? WIDE_SWITCHER : NARROW_SWITCHER;
}

static void
ck_switcher_title_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CkSwitcherTitle *self = CK_SWITCHER_TITLE (widget);
  Form chosen = choose_form (self, width);

  for (Form form = 0; form < N_FORMS; form++)
    gtk_widget_set_child_visible (self->forms[form], form == chosen);

  gtk_widget_allocate (self->forms[chosen], width, height, baseline, NULL);

  /* Not during the layout, which the observers would change. */
  if (self->collapsed != (chosen == TITLE) && self->notify_id == 0)
    self->notify_id = g_idle_add_once (notify_collapsed, self);

  self->collapsed = chosen == TITLE;
}

static void
ck_switcher_title_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  *minimum = *natural = 0;

  for (Form form = 0; form < N_FORMS; form++)
    {
      int form_minimum;
      int form_natural;

      gtk_widget_measure (CK_SWITCHER_TITLE (widget)->forms[form], orientation, -1, &form_minimum,
                          &form_natural, NULL, NULL);
      *natural = MAX (*natural, form_natural);

      if (form == TITLE || orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = MAX (*minimum, form_minimum);
    }
}

/* A window that opens narrow starts collapsed, so that its content does not slide into place. */
static void
ck_switcher_title_realize (GtkWidget *widget)
{
  CkSwitcherTitle *self = CK_SWITCHER_TITLE (widget);
  int width;
  int height;

  GTK_WIDGET_CLASS (ck_switcher_title_parent_class)->realize (widget);

  gtk_window_get_default_size (GTK_WINDOW (gtk_widget_get_root (widget)), &width, &height);
  self->collapsed = width < MIN_WINDOW_WIDTH;
  g_object_notify (G_OBJECT (self), "collapsed");
}

static void
ck_switcher_title_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COLLAPSED)
    g_value_set_boolean (value, CK_SWITCHER_TITLE (object)->collapsed);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_switcher_title_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id != PROP_STACK)
    {
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      return;
    }

  for (Form form = 0; form < TITLE; form++)
    g_object_set_property (G_OBJECT (CK_SWITCHER_TITLE (object)->forms[form]), "stack", value);
}

static void
ck_switcher_title_dispose (GObject *object)
{
  CkSwitcherTitle *self = CK_SWITCHER_TITLE (object);

  g_clear_handle_id (&self->notify_id, g_source_remove);

  for (Form form = 0; form < N_FORMS; form++)
    g_clear_pointer (&self->forms[form], gtk_widget_unparent);

  G_OBJECT_CLASS (ck_switcher_title_parent_class)->dispose (object);
}

static void
ck_switcher_title_class_init (CkSwitcherTitleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ck_switcher_title_get_property;
  object_class->set_property = ck_switcher_title_set_property;
  object_class->dispose = ck_switcher_title_dispose;
  widget_class->realize = ck_switcher_title_realize;
  widget_class->measure = ck_switcher_title_measure;
  widget_class->size_allocate = ck_switcher_title_size_allocate;

  g_object_class_install_property (object_class, PROP_STACK,
                                   g_param_spec_object ("stack", NULL, NULL, ADW_TYPE_VIEW_STACK,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_COLLAPSED,
      g_param_spec_boolean ("collapsed", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
ck_switcher_title_init (CkSwitcherTitle *self)
{
  self->forms[WIDE_SWITCHER] =
      g_object_new (ADW_TYPE_VIEW_SWITCHER, "policy", ADW_VIEW_SWITCHER_POLICY_WIDE, "halign",
                    GTK_ALIGN_CENTER, NULL);
  self->forms[NARROW_SWITCHER] =
      g_object_new (ADW_TYPE_VIEW_SWITCHER, "policy", ADW_VIEW_SWITCHER_POLICY_NARROW, "halign",
                    GTK_ALIGN_CENTER, NULL);
  self->forms[TITLE] = adw_window_title_new (g_get_application_name (), "");

  for (Form form = 0; form < N_FORMS; form++)
    {
      gtk_widget_set_parent (self->forms[form], GTK_WIDGET (self));
      ck_compat_hide_while_unmapped (self->forms[form]);

      if (form != TITLE)
        gtk_accessible_update_property (GTK_ACCESSIBLE (self->forms[form]),
                                        GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Pages"), -1);
    }
}
