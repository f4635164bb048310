/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ck-step-buttons.h"

struct _CkStepButtons
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (CkStepButtons, ck_step_buttons, GTK_TYPE_BOX)

static void
ck_step_buttons_class_init (CkStepButtonsClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               RESOURCE_PATH "/board/ck-step-buttons.ui");
}

static void
ck_step_buttons_init (CkStepButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
