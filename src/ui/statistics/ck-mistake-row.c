/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/statistics/ck-mistake-row.h"

#include <glib/gi18n.h>

#include "model/learn/ck-puzzle.h"
#include "ui/common/ck-style.h"
#include "ui/compat/ck-compat.h"

struct _CkMistakeRow
{
  AdwExpanderRow parent_instance;

  guint place;

  GtkWidget *trend_icon;
  AdwPreferencesRow *explanation_row;
  GtkLabel *explanation;
  AdwActionRow *lesson_row;
  AdwActionRow *puzzles_row;
};

G_DEFINE_FINAL_TYPE (CkMistakeRow, ck_mistake_row, ADW_TYPE_EXPANDER_ROW)

static void
ck_mistake_row_class_init (CkMistakeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/statistics/ck-mistake-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CkMistakeRow, trend_icon);
  gtk_widget_class_bind_template_child (widget_class, CkMistakeRow, explanation_row);
  gtk_widget_class_bind_template_child (widget_class, CkMistakeRow, explanation);
  gtk_widget_class_bind_template_child (widget_class, CkMistakeRow, lesson_row);
  gtk_widget_class_bind_template_child (widget_class, CkMistakeRow, puzzles_row);
}

static void
ck_mistake_row_init (CkMistakeRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ck_compat_add_expander_suffix (ADW_EXPANDER_ROW (self), self->trend_icon);
}

static void
set_title (gpointer row, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_preferences_row_set_title (row, markup);
}

static void
show_link (AdwActionRow *row, const char *title, const char *subtitle, const char *action)
{
  g_autofree char *markup = g_markup_escape_text (subtitle, -1);

  set_title (row, title);
  adw_action_row_set_subtitle (row, markup);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (row), action);
}

static void
link_lesson (CkMistakeRow *self, const CkLesson *lesson)
{
  /* Translators: %s is the title of a lesson. */
  g_autofree char *title = g_strdup_printf (_ ("Lesson: %s"), lesson->title);
  g_autofree char *action = g_strconcat ("win.learn-lesson::", lesson->id, NULL);

  show_link (self->lesson_row, title, lesson->summary, action);
}

static void
link_puzzles (CkMistakeRow *self, int index)
{
  const CkPuzzleTheme *theme = &ck_puzzle_get_themes (NULL)[index];
  /* Translators: %s is a theme, such as “Two for One”. */
  g_autofree char *title = g_strdup_printf (_ ("Puzzles: %s"), _ (theme->name));
  g_autofree char *action = g_strdup_printf ("win.solve-theme(%d)", index);

  show_link (self->puzzles_row, title, _ (theme->description), action);
}

CkMistakeRow *
ck_mistake_row_new (CkMistakeKind kind)
{
  CkMistakeRow *self = g_object_new (CK_TYPE_MISTAKE_ROW, NULL);

  set_title (self, ck_mistake_kind_get_name (kind));
  set_title (self->explanation_row, ck_mistake_kind_get_explanation (kind));
  gtk_label_set_text (self->explanation, ck_mistake_kind_get_explanation (kind));
  link_lesson (self, ck_mistake_kind_get_lesson (kind));
  link_puzzles (self, ck_mistake_kind_get_theme (kind));

  return self;
}

static char *
describe_rank (const CkMistakeRank *rank)
{
  /* Translators: how often a kind of mistake was made. */
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u time", "%u times", rank->count), rank->count);

  if (rank->trend == CK_TREND_UNKNOWN)
    return g_steal_pointer (&count);

  return g_strjoin (" · ", count,
                    /* Translators: both are said of a kind of mistake. */
                    rank->trend == CK_TREND_RARER ? _ ("Getting rarer") : _ ("Getting more common"),
                    NULL);
}

void
ck_mistake_row_set_rank (CkMistakeRow *self, const CkMistakeRank *rank, guint place)
{
  gboolean is_rarer = rank->trend == CK_TREND_RARER;
  g_autofree char *text = describe_rank (rank);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  g_autofree char *name =
      /* Translators: a kind of mistake, and how often it was made: “Overlooking Traps: 7 times”. */
      g_strdup_printf (C_ ("mistakes", "%1$s: %2$s"), ck_mistake_kind_get_name (rank->kind), text);

  self->place = place;
  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), markup);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  gtk_image_set_from_icon_name (GTK_IMAGE (self->trend_icon),
                                is_rarer ? "ck-falling-symbolic" : "ck-rising-symbolic");
  ck_widget_set_class (self->trend_icon, "success", is_rarer);
  ck_widget_set_class (self->trend_icon, "warning", !is_rarer);
  gtk_widget_set_visible (self->trend_icon, rank->trend != CK_TREND_UNKNOWN);
}

static int
get_place (GtkListBoxRow *row)
{
  return CK_IS_MISTAKE_ROW (row) ? (int) CK_MISTAKE_ROW (row)->place : -1;
}

int
ck_mistake_row_compare (GtkListBoxRow *a, GtkListBoxRow *b, gpointer unused)
{
  return get_place (a) - get_place (b);
}
