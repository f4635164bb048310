/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-squeezer.h"

#include "ui/common/ck-properties.h"
#include "ui/compat/ck-compat.h"

/* Each is also the id of its property. */
enum
{
  ROOMY = 1,
  COMPACT,
  N_FORMS
};

struct _CkSqueezer
{
  GtkWidget parent_instance;

  GtkWidget *forms[N_FORMS];
};

G_DEFINE_FINAL_TYPE (CkSqueezer, ck_squeezer, GTK_TYPE_WIDGET)

static int
get_least (GtkWidget *form, GtkOrientation orientation, int for_size)
{
  int minimum = 0;

  if (form != NULL)
    gtk_widget_measure (form, orientation, for_size, &minimum, NULL, NULL, NULL);

  return minimum;
}

static void
ck_squeezer_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  CkSqueezer *self = CK_SQUEEZER (widget);
  gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = get_least (self->forms[COMPACT], orientation, is_width ? -1 : for_size);
  *natural = MAX (*minimum, get_least (self->forms[ROOMY], orientation, is_width ? -1 : for_size));

  if (is_width)
    *minimum = *natural;
}

static GtkSizeRequestMode
ck_squeezer_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ck_squeezer_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CkSqueezer *self = CK_SQUEEZER (widget);
  int shown =
      get_least (self->forms[ROOMY], GTK_ORIENTATION_VERTICAL, width) <= height ? ROOMY : COMPACT;

  for (int form = ROOMY; form < N_FORMS; form++)
    if (self->forms[form] != NULL)
      gtk_widget_set_child_visible (self->forms[form], form == shown);

  if (self->forms[shown] != NULL)
    gtk_widget_allocate (self->forms[shown], width, height, -1, NULL);
}

static void
ck_squeezer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkSqueezer *self = CK_SQUEEZER (object);

  g_return_if_fail (id < N_FORMS && self->forms[id] == NULL);

  self->forms[id] = g_value_get_object (value);
  gtk_widget_set_parent (self->forms[id], GTK_WIDGET (self));
  gtk_widget_set_child_visible (self->forms[id], FALSE);
  ck_compat_hide_while_unmapped (self->forms[id]);
}

static void
ck_squeezer_dispose (GObject *object)
{
  for (int form = ROOMY; form < N_FORMS; form++)
    g_clear_pointer (&CK_SQUEEZER (object)->forms[form], gtk_widget_unparent);

  G_OBJECT_CLASS (ck_squeezer_parent_class)->dispose (object);
}

static void
ck_squeezer_class_init (CkSqueezerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ck_squeezer_set_property;
  object_class->dispose = ck_squeezer_dispose;
  widget_class->get_request_mode = ck_squeezer_get_request_mode;
  widget_class->measure = ck_squeezer_measure;
  widget_class->size_allocate = ck_squeezer_size_allocate;

  ck_class_install_link (klass, ROOMY, "roomy", GTK_TYPE_WIDGET);
  ck_class_install_link (klass, COMPACT, "compact", GTK_TYPE_WIDGET);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ck_squeezer_init (CkSqueezer *self)
{
}
