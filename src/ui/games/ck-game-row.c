/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-game-row.h"

#include <glib/gi18n.h>

#include "ui/board/ck-diagram.h"
#include "ui/games/ck-game-caption.h"

struct _CkGameRow
{
  GtkBox parent_instance;

  CkGameItem *item;
  gboolean is_filled;

  GtkCheckButton *check;
  CkDiagram *diagram;
  GtkInscription *title;
  GtkLabel *result;
  GtkInscription *details;
  GtkInscription *context;
};

G_DEFINE_FINAL_TYPE (CkGameRow, ck_game_row, GTK_TYPE_BOX)

/* The list's own widget around the row is the one that has the focus. */
static void
update_accessible (CkGameRow *self, const CkGameCaption *caption)
{
  GtkAccessible *holder = GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self)));
  g_autofree char *text = ck_game_caption_to_string (caption);
  /* Translators: %s describes a game in a list. */
  g_autofree char *selected = g_strdup_printf (_ ("Selected: %s"), text);

  gtk_accessible_update_property (holder, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_check_button_get_active (self->check) ? selected : text, -1);
}

static void
show_result (CkGameRow *self)
{
  const char *classes[] = { "result", "caption-heading", NULL, NULL };
  const char *text = ck_game_item_describe_result (self->item, &classes[2]);

  gtk_label_set_label (self->result, text);
  gtk_widget_set_visible (GTK_WIDGET (self->result), text != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->result), classes);
}

static void
fill (CkGameRow *self)
{
  g_auto (CkGameCaption) caption = { 0 };
  const CkGameSummary *summary;
  const CkRecord *record;

  if (self->is_filled || self->item == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->is_filled = TRUE;
  summary = ck_game_item_get_summary (self->item);
  record = ck_game_item_get_record (self->item);
  ck_game_caption_init (&caption, self->item);

  gtk_inscription_set_text (self->title, caption.title);
  gtk_inscription_set_text (self->details, caption.details);
  gtk_inscription_set_text (self->context, caption.context);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), summary->fault);
  ck_diagram_set_position (self->diagram, summary->has_position ? &summary->position : NULL,
                           record != NULL ? record->colour : CK_SIDE_DARK);
  update_accessible (self, &caption);
}

static void
ck_game_row_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ck_game_row_parent_class)->map (widget);

  fill (CK_GAME_ROW (widget));
}

static void
ck_game_row_finalize (GObject *object)
{
  g_clear_object (&CK_GAME_ROW (object)->item);

  G_OBJECT_CLASS (ck_game_row_parent_class)->finalize (object);
}

static void
ck_game_row_class_init (CkGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ck_game_row_finalize;
  widget_class->map = ck_game_row_map;

  g_type_ensure (CK_TYPE_DIAGRAM);
  gtk_widget_class_set_css_name (widget_class, "gamerow");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/games/ck-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CkGameRow, check);
  gtk_widget_class_bind_template_child (widget_class, CkGameRow, diagram);
  gtk_widget_class_bind_template_child (widget_class, CkGameRow, title);
  gtk_widget_class_bind_template_child (widget_class, CkGameRow, result);
  gtk_widget_class_bind_template_child (widget_class, CkGameRow, details);
  gtk_widget_class_bind_template_child (widget_class, CkGameRow, context);
}

static void
ck_game_row_init (CkGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ck_game_row_set_item (CkGameRow *self, CkGameItem *item)
{
  if (!g_set_object (&self->item, item) || item == NULL)
    return;

  show_result (self);
  self->is_filled = FALSE;
  fill (self);
}

CkGameItem *
ck_game_row_get_item (CkGameRow *self)
{
  return self->item;
}

void
ck_game_row_set_check (CkGameRow *self, gboolean is_shown, gboolean is_checked)
{
  gtk_widget_set_visible (GTK_WIDGET (self->check), is_shown);

  if (gtk_check_button_get_active (self->check) == is_checked)
    return;

  gtk_check_button_set_active (self->check, is_checked);
  self->is_filled = FALSE;
  fill (self);
}
