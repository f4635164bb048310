/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-banner.h"

/* As many as there are saved files, which can all fail at once. */
#define MAX_PROBLEMS 3

struct _CkBanner
{
  AdwBin parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (CkBanner, ck_banner, ADW_TYPE_BIN)

static GtkStringList *
get_problems (void)
{
  static GtkStringList *problems;

  if (problems == NULL)
    problems = gtk_string_list_new (NULL);

  return problems;
}

static guint
count_problems (void)
{
  return g_list_model_get_n_items (G_LIST_MODEL (get_problems ()));
}

static void
update (CkBanner *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < count_problems (); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            gtk_string_list_get_string (get_problems (), i));

  gtk_label_set_text (self->label, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self), text->len > 0);
}

static void
dismiss (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  gtk_string_list_splice (get_problems (), 0, count_problems (), NULL);
}

static void
ck_banner_class_init (CkBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/common/ck-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, CkBanner, label);
  gtk_widget_class_install_action (widget_class, "banner.dismiss", NULL, dismiss);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
ck_banner_init (CkBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (get_problems (), "items-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

void
ck_banner_add_problem (const char *text)
{
  for (guint i = 0; i < count_problems (); i++)
    if (g_str_equal (text, gtk_string_list_get_string (get_problems (), i)))
      return;

  if (count_problems () == MAX_PROBLEMS)
    gtk_string_list_remove (get_problems (), 0);

  gtk_string_list_append (get_problems (), text);
}
