/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-game-card.h"

#include "ui/board/ck-diagram.h"
#include "ui/games/ck-game-caption.h"

struct _CkGameCard
{
  GtkBox parent_instance;

  GtkCheckButton *check;
  CkDiagram *diagram;
  GtkInscription *title;
  GtkLabel *result;
  GtkInscription *details;
  GtkInscription *context;
};

G_DEFINE_FINAL_TYPE (CkGameCard, ck_game_card, GTK_TYPE_BOX)

static void
ck_game_card_class_init (CkGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CK_TYPE_DIAGRAM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/ck-game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, CkGameCard, check);
  gtk_widget_class_bind_template_child (widget_class, CkGameCard, diagram);
  gtk_widget_class_bind_template_child (widget_class, CkGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, CkGameCard, result);
  gtk_widget_class_bind_template_child (widget_class, CkGameCard, details);
  gtk_widget_class_bind_template_child (widget_class, CkGameCard, context);
}

static void
ck_game_card_init (CkGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->diagram, "size", CK_GAME_CARD_DIAGRAM_PX, NULL);
}

void
ck_game_card_set_item (CkGameCard *self, CkGameItem *item)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);
  const CkRecord *record = ck_game_item_get_record (item);
  const char *classes[] = { "result", "caption-heading", NULL, NULL };
  g_auto (CkGameCaption) caption = { 0 };

  ck_game_caption_init (&caption, item);
  classes[2] = caption.result_class;

  gtk_inscription_set_text (self->title, caption.title);
  gtk_inscription_set_text (self->details, caption.details);
  gtk_inscription_set_text (self->context, caption.context);
  gtk_label_set_label (self->result, caption.result);
  gtk_widget_set_visible (GTK_WIDGET (self->result), caption.result != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->result), classes);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), summary->fault);
  ck_diagram_set_position (self->diagram, summary->has_position ? &summary->position : NULL,
                           record != NULL ? record->colour : CK_SIDE_DARK);
}

void
ck_game_card_set_check (CkGameCard *self, gboolean is_shown, gboolean is_checked)
{
  gtk_widget_set_visible (GTK_WIDGET (self->check), is_shown);
  /* Or an empty check would pass for a piece. */
  gtk_widget_set_opacity (GTK_WIDGET (self->diagram), is_shown ? 0.35 : 1);
  gtk_check_button_set_active (self->check, is_checked);
}
