/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cut-text.h"

/* The word joiner keeps a move in one piece. */
#define MOVE "[0-9x\u2060-]+"
#define LINE_OF_PLAY "^" MOVE "( " MOVE ")+$"

static gboolean
breaks_a_word (PangoLayout *layout)
{
  const char *text = pango_layout_get_text (layout);
  int n_attributes;
  const PangoLogAttr *attributes = pango_layout_get_log_attrs_readonly (layout, &n_attributes);

  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    {
      int start = pango_layout_get_line_readonly (layout, i)->start_index;

      if (!attributes[g_utf8_pointer_to_offset (text, text + start)].is_line_break)
        return TRUE;
    }

  return FALSE;
}

/* By whatever holds it, or by the window. What can be scrolled into view is not clipped. */
static gboolean
is_clipped (GtkWidget *widget)
{
  gboolean scrolls = FALSE;

  for (GtkWidget *holder = widget; !GTK_IS_NATIVE (holder);)
    {
      graphene_rect_t bounds;
      graphene_rect_t room;

      holder = gtk_widget_get_parent (holder);
      scrolls |= GTK_IS_SCROLLABLE (holder);

      if (!GTK_IS_NATIVE (holder) && gtk_widget_get_overflow (holder) == GTK_OVERFLOW_VISIBLE)
        continue;
      if (!gtk_widget_compute_bounds (widget, holder, &bounds) ||
          !gtk_widget_compute_bounds (holder, holder, &room))
        continue;

      if (scrolls)
        graphene_rect_inset (&room, 0, -G_MAXSHORT);
      if (!graphene_rect_contains_rect (&room, &bounds))
        return TRUE;
    }

  return FALSE;
}

static const char *
find_fault (GtkLabel *label)
{
  PangoLayout *layout = gtk_label_get_layout (label);

  /* A line of play has no end, so it is shown for as far as it fits. */
  if (pango_layout_is_ellipsized (layout) &&
      !g_regex_match_simple (LINE_OF_PLAY, pango_layout_get_text (layout), 0, 0))
    return "ellipsized";
  if (breaks_a_word (layout))
    return "broken within a word";

  return is_clipped (GTK_WIDGET (label)) ? "clipped" : NULL;
}

void
ck_print_cut_text (GtkWidget *widget, int screen_width, const char *place)
{
  const char *fault;

  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_NATIVE (widget) && gtk_widget_get_width (widget) > screen_width)
    g_print ("%s: %s is %d pixels wide\n", place, G_OBJECT_TYPE_NAME (widget),
             gtk_widget_get_width (widget));

  if (GTK_IS_LABEL (widget) && (fault = find_fault (GTK_LABEL (widget))) != NULL)
    g_print ("%s: “%s” is %s\n", place, gtk_label_get_text (GTK_LABEL (widget)), fault);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ck_print_cut_text (child, screen_width, place);
}
