/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-banner.h"

/* Of each kind: as many as there are saved files, which can all fail at once. */
#define MAX_PROBLEMS 3

struct _CkBanner
{
  AdwBin parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (CkBanner, ck_banner, ADW_TYPE_BIN)

static GtkStringList *
get_problems (CkProblemKind kind)
{
  static GtkStringList *problems[CK_N_PROBLEM_KINDS];

  if (problems[kind] == NULL)
    problems[kind] = gtk_string_list_new (NULL);

  return problems[kind];
}

static guint
count_problems (CkProblemKind kind)
{
  return g_list_model_get_n_items (G_LIST_MODEL (get_problems (kind)));
}

static void
update (CkBanner *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (CkProblemKind kind = 0; kind < CK_N_PROBLEM_KINDS; kind++)
    for (guint i = 0; i < count_problems (kind); i++)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                              gtk_string_list_get_string (get_problems (kind), i));

  gtk_label_set_text (self->label, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self), text->len > 0);
}

static void
dismiss (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  for (CkProblemKind kind = 0; kind < CK_N_PROBLEM_KINDS; kind++)
    ck_banner_clear (kind);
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

  for (CkProblemKind kind = 0; kind < CK_N_PROBLEM_KINDS; kind++)
    g_signal_connect_object (get_problems (kind), "items-changed", G_CALLBACK (update), self,
                             G_CONNECT_SWAPPED);

  update (self);
}

void
ck_banner_add (CkProblemKind kind, const char *text)
{
  for (guint i = 0; i < count_problems (kind); i++)
    if (g_str_equal (text, gtk_string_list_get_string (get_problems (kind), i)))
      return;

  if (count_problems (kind) == MAX_PROBLEMS)
    gtk_string_list_remove (get_problems (kind), 0);

  gtk_string_list_append (get_problems (kind), text);
}

void
ck_banner_clear (CkProblemKind kind)
{
  if (count_problems (kind) > 0)
    gtk_string_list_splice (get_problems (kind), 0, count_problems (kind), NULL);
}
