/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ck-learn-card.h"

#include "ui/board/ck-diagram.h"
#include "ui/common/ck-announce.h"

struct _CkLearnCard
{
  GtkButton parent_instance;

  CkDiagram *diagram;
  GtkLabel *caption;
  GtkLabel *title;
  GtkLabel *progress;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (CkLearnCard, ck_learn_card, GTK_TYPE_BUTTON)

static void
ck_learn_card_class_init (CkLearnCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CK_TYPE_DIAGRAM);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/ck-learn-card.ui");
  gtk_widget_class_bind_template_child (widget_class, CkLearnCard, diagram);
  gtk_widget_class_bind_template_child (widget_class, CkLearnCard, caption);
  gtk_widget_class_bind_template_child (widget_class, CkLearnCard, title);
  gtk_widget_class_bind_template_child (widget_class, CkLearnCard, progress);
  gtk_widget_class_bind_template_child (widget_class, CkLearnCard, bar);
}

static void
ck_learn_card_init (CkLearnCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ck_learn_card_set_next (CkLearnCard *self,
                        const char *caption,
                        const char *title,
                        const CkPosition *position,
                        CkSide bottom)
{
  g_autofree char *name = g_strjoin (", ", caption, title, NULL);

  gtk_label_set_text (self->caption, caption);
  gtk_label_set_text (self->title, title);
  ck_diagram_set_position (self->diagram, position, bottom);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
ck_learn_card_set_progress (CkLearnCard *self, const char *text, double fraction)
{
  gtk_label_set_text (self->progress, text);
  gtk_progress_bar_set_fraction (self->bar, fraction);
  ck_describe (GTK_WIDGET (self), text);
}
