/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ck-learn-card.h"

#include "ui/board/ck-diagram.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-properties.h"

struct _CkLearnCard
{
  GtkButton parent_instance;

  CkTopic *topic;
  CkDiagram *diagram;
};

G_DEFINE_FINAL_TYPE (CkLearnCard, ck_learn_card, GTK_TYPE_BUTTON)

enum
{
  PROP_TOPIC = 1,
};

/* What no template can bind. */
static void
depict (CkLearnCard *self)
{
  g_autofree char *caption = NULL;
  g_autofree char *title = NULL;
  g_autofree char *standing = NULL;
  g_autofree char *detail = NULL;
  g_autofree char *name = NULL;
  g_autofree char *description = NULL;
  const CkTopicPicture *picture;

  g_object_get (self->topic, "caption", &caption, "title", &title, "standing", &standing, "detail",
                &detail, "picture", &picture, NULL);
  name = g_strjoin (", ", caption, title, NULL);
  description = g_strjoin (", ", standing, detail, NULL);

  ck_diagram_set_position (self->diagram, &picture->position, picture->bottom);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ck_describe (GTK_WIDGET (self), description);
}

static void
ck_learn_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_TOPIC);

  g_value_set_object (value, CK_LEARN_CARD (object)->topic);
}

static void
ck_learn_card_finalize (GObject *object)
{
  g_clear_object (&CK_LEARN_CARD (object)->topic);

  G_OBJECT_CLASS (ck_learn_card_parent_class)->finalize (object);
}

static void
ck_learn_card_class_init (CkLearnCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ck_learn_card_get_property;
  object_class->finalize = ck_learn_card_finalize;

  g_object_class_install_property (
      object_class, PROP_TOPIC,
      g_param_spec_object ("topic", NULL, NULL, CK_TYPE_TOPIC, CK_PARAM_READ_ONLY));

  g_type_ensure (CK_TYPE_DIAGRAM);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/ck-learn-card.ui");
  gtk_widget_class_bind_template_child (widget_class, CkLearnCard, diagram);
}

static void
ck_learn_card_init (CkLearnCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

CkTopic *
ck_learn_card_get_topic (CkLearnCard *self)
{
  return self->topic;
}

void
ck_learn_card_set_topic (CkLearnCard *self, CkTopic *topic)
{
  g_return_if_fail (CK_IS_LEARN_CARD (self) && self->topic == NULL);

  self->topic = g_object_ref (topic);
  g_signal_connect_object (topic, "notify::picture", G_CALLBACK (depict), self, G_CONNECT_SWAPPED);
  depict (self);
  g_object_notify (G_OBJECT (self), "topic");
}
