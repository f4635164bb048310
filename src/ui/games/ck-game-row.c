/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/games/ck-game-row.h"

#include <glib/gi18n.h>

#include "ui/common/ck-game-caption.h"
#include "ui/games/ck-game-card.h"

/* Between the lines of a card, and around its result. */
#define LEADING_PX 8

struct _CkGameRow
{
  GtkWidget parent_instance;

  CkGameItem *item;
  gboolean has_check;
  gboolean is_checked;

  GtkWidget *card;
  gboolean is_up_to_date;
  guint resize_id;
};

G_DEFINE_FINAL_TYPE (CkGameRow, ck_game_row, GTK_TYPE_WIDGET)

/* The list's own widget around the row is the one that takes the focus. */
static void
update_accessible (CkGameRow *self)
{
  GtkAccessible *holder = GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self)));
  g_auto (CkGameCaption) caption = { 0 };
  g_autofree char *text = NULL;
  g_autofree char *selected = NULL;

  ck_game_caption_init (&caption, self->item);
  text = ck_game_caption_to_string (&caption);
  /* Translators: %s describes a game in a list. */
  selected = g_strdup_printf (_ ("Selected: %s"), text);

  gtk_accessible_update_property (holder, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->is_checked ? selected : text, -1);
}

static void
update (CkGameRow *self)
{
  if (self->is_up_to_date || self->item == NULL)
    return;

  if (self->card == NULL)
    self->card = g_object_new (CK_TYPE_GAME_CARD, NULL);

  self->is_up_to_date = TRUE;
  ck_game_card_set_item (CK_GAME_CARD (self->card), self->item, self->has_check, self->is_checked);
  update_accessible (self);

  if (gtk_widget_get_parent (self->card) == NULL)
    gtk_widget_set_parent (self->card, GTK_WIDGET (self));
}

static void
invalidate (CkGameRow *self)
{
  self->is_up_to_date = FALSE;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && self->card != NULL)
    update (self);
  else
    g_clear_pointer (&self->card, gtk_widget_unparent);

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static GtkRequisition
measure_card (GtkWidget *card, int width)
{
  GtkRequisition size;

  gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, &size.width, NULL, NULL, NULL);
  size.width = MAX (size.width, width);
  gtk_widget_measure (card, GTK_ORIENTATION_VERTICAL, size.width, NULL, &size.height, NULL, NULL);

  return size;
}

static GtkSizeRequestMode
ck_game_row_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ck_game_row_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  GtkWidget *card = CK_GAME_ROW (widget)->card;

  *minimum = CK_GAME_CARD_DIAGRAM_PX;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      PangoContext *context = gtk_widget_get_pango_context (widget);
      PangoFontMetrics *metrics = pango_context_get_metrics (context, NULL, NULL);
      int line = PANGO_PIXELS_CEIL (pango_font_metrics_get_ascent (metrics) +
                                    pango_font_metrics_get_descent (metrics));

      *minimum = MAX (*minimum, CK_GAME_CARD_LINES * line + LEADING_PX);
      pango_font_metrics_unref (metrics);

      if (card != NULL && for_size >= 0)
        *minimum = MAX (*minimum, measure_card (card, for_size).height);
    }

  *natural = *minimum;
}

static void
resize (gpointer user_data)
{
  CK_GAME_ROW (user_data)->resize_id = 0;
  gtk_widget_queue_resize (user_data);
}

/* A list view allocates only the rows that are in sight. */
static void
ck_game_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CkGameRow *self = CK_GAME_ROW (widget);
  GtkRequisition size;

  update (self);
  if (self->card == NULL)
    return;

  size = measure_card (self->card, width);
  gtk_widget_allocate (self->card, size.width, MAX (height, size.height), -1, NULL);

  /* The row was measured before it had its card, and a line of that has wrapped. */
  if (size.height > height && self->resize_id == 0)
    self->resize_id = g_idle_add_once (resize, self);
}

static void
ck_game_row_dispose (GObject *object)
{
  CkGameRow *self = CK_GAME_ROW (object);

  g_clear_handle_id (&self->resize_id, g_source_remove);
  g_clear_pointer (&self->card, gtk_widget_unparent);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (ck_game_row_parent_class)->dispose (object);
}

static void
ck_game_row_class_init (CkGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ck_game_row_dispose;
  widget_class->get_request_mode = ck_game_row_get_request_mode;
  widget_class->measure = ck_game_row_measure;
  widget_class->size_allocate = ck_game_row_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "gamerow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ck_game_row_init (CkGameRow *self)
{
  /* Said outright, so that the coming of a card does not change it. */
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}

void
ck_game_row_set_item (CkGameRow *self, CkGameItem *item)
{
  if (g_set_object (&self->item, item))
    invalidate (self);
}

CkGameItem *
ck_game_row_get_item (CkGameRow *self)
{
  return self->item;
}

GtkWidget *
ck_game_row_get_button (CkGameRow *self)
{
  return self->card != NULL ? ck_game_card_get_button (CK_GAME_CARD (self->card)) : NULL;
}

void
ck_game_row_set_check (CkGameRow *self, gboolean is_shown, gboolean is_checked)
{
  if (self->has_check == is_shown && self->is_checked == is_checked)
    return;

  self->has_check = is_shown;
  self->is_checked = is_checked;
  invalidate (self);
}
