/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ck-move-notes.h"

#include <glib/gi18n.h>

#include "rules/ck-opening.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-text.h"
#include "ui/study/ck-entry-details.h"

#define MIN_HEIGHT 68
#define ANNOTATED_HEIGHT 200
#define MAX_COMMENT_CHARACTERS 10000
#define PLIES_ON_A_BUTTON 6

struct _CkMoveNotes
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkLabel *heading;
  GtkLabel *opening;
  GtkLabel *fault;
  GtkLabel *warning;
  GtkLabel *comment;
  GtkLabel *ending;
  GtkWidget *choices;
  GtkWidget *leave_button;
  GtkWidget *sequel_button;

  CkStudy *study;
  const CkPdnEntry *entry;
  gboolean is_annotated;
};

G_DEFINE_FINAL_TYPE (CkMoveNotes, ck_move_notes, GTK_TYPE_WIDGET)

static void
choose (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  CkMoveNotes *self = CK_MOVE_NOTES (widget);
  const CkNode *node = ck_study_get_node (self->study)->parent->next;

  for (guint i = g_variant_get_uint32 (parameter); i > 0 && node->alternative != NULL; i--)
    node = node->alternative;

  ck_study_go_to (self->study, node);
}

static void
leave (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  CkStudy *study = CK_MOVE_NOTES (widget)->study;

  ck_study_go_to (study, ck_study_get_branch (study));
}

static void
add_choice (CkMoveNotes *self, const CkNode *node, guint index)
{
  g_autofree char *line = ck_study_describe_line (node, PLIES_ON_A_BUTTON);
  /* Translators: %s is the first moves of another way to play */
  g_autofree char *text = g_strdup_printf (_ ("Variation: %s"), line);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "notes.choose");
  gtk_box_append (GTK_BOX (self->choices), button);
}

static void
show_choices (CkMoveNotes *self, const CkNode *node)
{
  const CkNode *other = node->parent != NULL ? node->parent->next->alternative : NULL;
  gboolean is_in_variation = ck_study_get_branch (self->study) != NULL;
  gboolean is_before_sequel =
      node == self->entry->document->last && self->entry->document->sequel != NULL;

  /* The focus must not vanish with its button: the page knows a better place. */
  if (gtk_widget_get_focus_child (self->choices) != NULL ||
      (gtk_widget_is_focus (self->leave_button) && !is_in_variation) ||
      (gtk_widget_is_focus (self->sequel_button) && !is_before_sequel))
    gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), CK_TYPE_SUBPAGE));

  for (GtkWidget *button; (button = gtk_widget_get_first_child (self->choices)) != NULL;)
    gtk_box_remove (GTK_BOX (self->choices), button);

  for (guint index = 1; other != NULL; other = other->alternative, index++)
    if (other != node)
      add_choice (self, other, index);

  gtk_widget_set_visible (self->choices, gtk_widget_get_first_child (self->choices) != NULL);
  gtk_widget_set_visible (self->leave_button, is_in_variation);
  gtk_widget_set_visible (self->sequel_button, is_before_sequel);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "notes.leave", is_in_variation);
}

static char *
dup_heading (const CkNode *node)
{
  if (node->parent != NULL)
    return ck_study_describe_line (node, 1);

  return g_strdup (node->position.turn == CK_SIDE_DARK ? _ ("Dark to move") : _ ("Light to move"));
}

static char *
dup_comment (const CkNode *node)
{
  return g_strjoin (node->preface != NULL && node->comment != NULL ? "\n\n" : "",
                    node->preface != NULL ? node->preface : "", node->comment, NULL);
}

static void
update (CkMoveNotes *self)
{
  const CkNode *node = ck_study_get_node (self->study);
  gboolean is_at_end = node == self->entry->document->last;
  g_autofree char *heading = dup_heading (node);
  g_autofree char *comment = dup_comment (node);
  gboolean is_at_either_end = is_at_end || node->ply == 0;
  g_autofree char *fault = is_at_either_end ? ck_entry_dup_fault (self->entry) : NULL;

  ck_label_set_text_or_hide (self->heading, heading);
  ck_label_set_text_or_hide (self->opening,
                             ck_opening_get_name_at (ck_study_get_line (self->study), node->ply));
  ck_label_set_text_or_hide (self->fault, fault);
  ck_label_set_text_or_hide (self->warning, is_at_either_end ? self->entry->warning : NULL);
  ck_label_set_long_text (self->comment, comment, MAX_COMMENT_CHARACTERS);
  gtk_widget_set_visible (GTK_WIDGET (self->ending),
                          is_at_end && *gtk_label_get_text (self->ending) != '\0');
  show_choices (self, node);
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
}

static void
on_moved (CkMoveNotes *self)
{
  GtkLabel *spoken[] = { self->fault, self->warning, self->comment, self->ending };

  update (self);

  for (gsize i = 0; i < G_N_ELEMENTS (spoken); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (spoken[i])))
      ck_announce (GTK_WIDGET (self), gtk_label_get_text (spoken[i]));

  if (gtk_widget_get_visible (self->sequel_button))
    ck_announce (GTK_WIDGET (self), _ ("The game goes on from another position"));
}

/* The same for every move of a game, so that nothing around it jumps. */
static void
ck_move_notes_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  CkMoveNotes *self = CK_MOVE_NOTES (widget);

  gtk_widget_measure (self->scroller, orientation, for_size, minimum, natural, NULL, NULL);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = MAX (*minimum, MIN_HEIGHT);
      *natural = MAX (*minimum, self->is_annotated ? ANNOTATED_HEIGHT : 0);
    }
}

static void
ck_move_notes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (CK_MOVE_NOTES (widget)->scroller, width, height, baseline, NULL);
}

static void
ck_move_notes_dispose (GObject *object)
{
  g_clear_object (&CK_MOVE_NOTES (object)->study);
  gtk_widget_dispose_template (GTK_WIDGET (object), CK_TYPE_MOVE_NOTES);

  G_OBJECT_CLASS (ck_move_notes_parent_class)->dispose (object);
}

static void
ck_move_notes_class_init (CkMoveNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ck_move_notes_dispose;
  widget_class->measure = ck_move_notes_measure;
  widget_class->size_allocate = ck_move_notes_size_allocate;

  gtk_widget_class_install_action (widget_class, "notes.choose", "u", choose);
  gtk_widget_class_install_action (widget_class, "notes.leave", NULL, leave);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/study/ck-move-notes.ui");
  gtk_widget_class_bind_template_child (widget_class, CkMoveNotes, scroller);
  gtk_widget_class_bind_template_child (widget_class, CkMoveNotes, heading);
  gtk_widget_class_bind_template_child (widget_class, CkMoveNotes, opening);
  gtk_widget_class_bind_template_child (widget_class, CkMoveNotes, fault);
  gtk_widget_class_bind_template_child (widget_class, CkMoveNotes, warning);
  gtk_widget_class_bind_template_child (widget_class, CkMoveNotes, comment);
  gtk_widget_class_bind_template_child (widget_class, CkMoveNotes, ending);
  gtk_widget_class_bind_template_child (widget_class, CkMoveNotes, choices);
  gtk_widget_class_bind_template_child (widget_class, CkMoveNotes, leave_button);
  gtk_widget_class_bind_template_child (widget_class, CkMoveNotes, sequel_button);
}

static void
ck_move_notes_init (CkMoveNotes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ck_move_notes_follow (CkMoveNotes *self,
                      CkStudy *study,
                      const CkPdnEntry *entry,
                      const char *ending)
{
  g_return_if_fail (self->study == NULL);

  self->study = g_object_ref (study);
  self->entry = entry;
  self->is_annotated =
      entry->status != CK_PDN_OK || entry->warning != NULL || entry->document->sequel != NULL;

  for (const CkNode *node = entry->document->root; node != NULL; node = node->next)
    if (node->comment != NULL || node->alternative != NULL)
      self->is_annotated = TRUE;

  ck_label_set_text_or_hide (self->ending, ending);
  update (self);
  g_signal_connect_object (study, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
}
