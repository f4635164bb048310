/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-game-card.h"

#include "ui/board/ck-diagram.h"
#include "ui/common/ck-game-caption.h"
#include "ui/common/ck-text.h"

/* U+200F, a right-to-left mark, and U+2068, which leaves what follows its own direction. */
#define RIGHT_TO_LEFT_START "\xE2\x80\x8F\xE2\x81\xA8"

struct _CkGameCard
{
  GtkBox parent_instance;

  GtkCheckButton *check;
  CkDiagram *diagram;
  GtkLabel *title;
  GtkLabel *result;
  GtkLabel *details;
  GtkLabel *context;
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

/* A line takes the direction of its text, which a Latin name would turn round. */
static void
set_line (GtkLabel *line, const char *text)
{
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (line)) == GTK_TEXT_DIR_RTL;
  g_autofree char *marked = g_strconcat (is_rtl ? RIGHT_TO_LEFT_START : "", text, NULL);

  gtk_label_set_text (line, marked);
}

void
ck_game_card_set_item (CkGameCard *self, CkGameItem *item)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);
  const char *classes[] = { "result", "caption-heading", NULL, NULL };
  g_auto (CkGameCaption) caption = { 0 };

  ck_game_caption_init (&caption, item);
  classes[2] = caption.result_class;

  set_line (self->title, caption.title);
  set_line (self->details, caption.details);
  set_line (self->context, caption.context);
  ck_label_set_text_or_hide (self->result, caption.result);
  gtk_widget_set_css_classes (GTK_WIDGET (self->result), classes);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               summary->fault != NULL ? summary->fault : summary->warning);
  ck_diagram_set_position (self->diagram, summary->has_position ? &summary->position : NULL,
                           summary->bottom);
}

void
ck_game_card_set_check (CkGameCard *self, gboolean is_shown, gboolean is_checked)
{
  gtk_widget_set_visible (GTK_WIDGET (self->check), is_shown);
  gtk_check_button_set_active (self->check, is_checked);
}
