/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ck-viewer-page.h"

#include <glib/gi18n.h>

#include "model/ck-names.h"
#include "rules/ck-fen.h"
#include "ui/board/ck-board-layout.h"
#include "ui/board/ck-diagram.h"
#include "ui/board/ck-move-list.h"
#include "ui/board/ck-position-actions.h"
#include "ui/board/ck-step-buttons.h"
#include "ui/coach/ck-analysis-page.h"
#include "ui/coach/ck-review-page.h"
#include "ui/common/ck-export-actions.h"
#include "ui/common/ck-navigation.h"
#include "ui/common/ck-text.h"
#include "ui/common/ck-words.h"
#include "ui/study/ck-entry-details.h"
#include "ui/study/ck-move-notes.h"

#define MAX_NAME_CHARACTERS 100

struct _CkViewerPage
{
  CkSubpage parent_instance;

  GtkBox *box;
  CkBoard *board;
  CkDiagram *top_piece;
  GtkLabel *top_name;
  CkDiagram *bottom_piece;
  GtkLabel *bottom_name;
  CkMoveNotes *notes;
  CkMoveList *move_list;
  GtkButton *autoplay_button;
  GMenu *menu;

  CkPdnEntry *entry;
  CkDocument *record; /* NULL unless it is one of the player's own games */
  CkStudy *study;
  const CkNode *listed_line_end;
};

G_DEFINE_FINAL_TYPE (CkViewerPage, ck_viewer_page, CK_TYPE_SUBPAGE)

static char *
dup_name (CkViewerPage *self, CkSide side)
{
  const char *name = ck_document_get_name (self->entry->document, side);

  if (self->record != NULL && ck_players_get_mode (self->record->players) == CK_MODE_COMPUTER &&
      side == ck_players_get_colour (self->record->players))
    name = _ ("You");

  return ck_shorten_text (name != NULL ? name : ck_names_get_side (side), MAX_NAME_CHARACTERS);
}

static void
show_player (CkViewerPage *self, CkSide side, CkDiagram *piece, GtkLabel *label)
{
  g_autofree char *name = dup_name (self, side);

  ck_diagram_set_piece (piece, ck_piece_make (side, FALSE));
  gtk_label_set_text (label, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  ck_names_get_side (side), -1);
}

static void
show_players (CkViewerPage *self)
{
  CkSide bottom = ck_board_get_bottom_side (self->board);

  show_player (self, ck_side_other (bottom), self->top_piece, self->top_name);
  show_player (self, bottom, self->bottom_piece, self->bottom_name);
}

static void
mark_move (CkViewerPage *self, const CkNode *node)
{
  g_autoptr (GString) mark = g_string_new (NULL);
  const char *description = NULL;

  ck_study_append_mark (node, mark);

  if (node->parent->next->alternative != NULL)
    description = _ ("Has variations");
  else if (node->comment != NULL)
    description = _ ("Has a comment");

  if (description != NULL)
    g_string_append (mark, " •");

  ck_move_list_set_mark (self->move_list, node->ply - 1,
                         mark->len > 0 ? g_strchug (mark->str) : NULL, NULL, description);
}

static void
show_moves (CkViewerPage *self)
{
  const CkNode *end = ck_study_get_line_end (self->study);
  const CkNode *node = ck_study_get_node (self->study);

  if (end != self->listed_line_end)
    {
      self->listed_line_end = end;
      ck_move_list_set_game (self->move_list, ck_study_get_line (self->study));

      for (; end->parent != NULL; end = end->parent)
        mark_move (self, end);
    }

  ck_move_list_set_ply (self->move_list, node->ply);
}

static void
show_autoplay (CkViewerPage *self)
{
  gboolean is_playing = ck_study_get_autoplay (self->study);
  const char *name = is_playing ? _ ("Pause") : _ ("Play Through");

  gtk_button_set_icon_name (self->autoplay_button, is_playing ? "media-playback-pause-symbolic"
                                                              : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->autoplay_button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->autoplay_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
on_ply_chosen (CkViewerPage *self, guint ply)
{
  ck_study_go_to_ply (self->study, ply);
}

static void
toggle_autoplay (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  CkStudy *study = CK_VIEWER_PAGE (widget)->study;

  ck_study_set_autoplay (study, !ck_study_get_autoplay (study));
}

/* Goes round the moves that the file gives in place of this one. */
static void
next_variation (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  CkStudy *study = CK_VIEWER_PAGE (widget)->study;
  const CkNode *node = ck_study_get_node (study);

  if (node->parent != NULL)
    ck_study_go_to (study, node->alternative != NULL ? node->alternative : node->parent->next);
}

static void
open_sequel (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  CkViewerPage *self = CK_VIEWER_PAGE (widget);

  g_autoptr (CkPdnEntry) sequel =
      ck_pdn_entry_new_for_document (ck_document_ref (self->entry->document->sequel));

  ck_viewer_page_open (widget, sequel, ck_board_get_bottom_side (self->board), NULL);
}

static void
review (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  CkViewerPage *self = CK_VIEWER_PAGE (widget);
  g_autofree char *dark_name = dup_name (self, CK_SIDE_DARK);
  g_autofree char *light_name = dup_name (self, CK_SIDE_LIGHT);

  if (self->record != NULL)
    ck_review_page_open (widget, self->record);
  else
    ck_review_page_open_entry (widget, self->entry, dark_name, light_name);
}

static void
analyse (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  g_autoptr (CkGame) game = ck_node_to_game (ck_study_get_node (CK_VIEWER_PAGE (widget)->study));

  ck_analysis_page_open (widget, game, ck_board_get_bottom_side (CK_VIEWER_PAGE (widget)->board));
}

static void
edit (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  g_autofree char *fen =
      ck_fen_to_string (&ck_study_get_node (CK_VIEWER_PAGE (widget)->study)->position);

  gtk_widget_activate_action (widget, "win.edit-position", "s", fen);
}

static void
show_details (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ck_entry_details_present (widget, CK_VIEWER_PAGE (widget)->entry);
}

static void
export_game (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ck_export_entry_to_file (widget, CK_VIEWER_PAGE (widget)->entry);
}

static void
copy (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ck_export_entry_to_clipboard (widget, CK_VIEWER_PAGE (widget)->entry);
}

/* Not the board, which would take Left and Right for its cursor. */
static gboolean
ck_viewer_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CK_VIEWER_PAGE (widget)->autoplay_button)) ||
         GTK_WIDGET_CLASS (ck_viewer_page_parent_class)->grab_focus (widget);
}

static void
ck_viewer_page_unmap (GtkWidget *widget)
{
  ck_study_set_autoplay (CK_VIEWER_PAGE (widget)->study, FALSE);

  GTK_WIDGET_CLASS (ck_viewer_page_parent_class)->unmap (widget);
}

static void
ck_viewer_page_finalize (GObject *object)
{
  CkViewerPage *self = CK_VIEWER_PAGE (object);

  g_clear_object (&self->study);
  g_clear_pointer (&self->record, ck_document_unref);
  g_clear_pointer (&self->entry, ck_pdn_entry_unref);

  G_OBJECT_CLASS (ck_viewer_page_parent_class)->finalize (object);
}

static void
ck_viewer_page_class_init (CkViewerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ck_viewer_page_finalize;
  widget_class->grab_focus = ck_viewer_page_grab_focus;
  widget_class->unmap = ck_viewer_page_unmap;

  gtk_widget_class_install_action (widget_class, "viewer.autoplay", NULL, toggle_autoplay);
  gtk_widget_class_install_action (widget_class, "viewer.next-variation", NULL, next_variation);
  gtk_widget_class_install_action (widget_class, "viewer.sequel", NULL, open_sequel);
  gtk_widget_class_install_action (widget_class, "viewer.review", NULL, review);
  gtk_widget_class_install_action (widget_class, "viewer.analyse", NULL, analyse);
  gtk_widget_class_install_action (widget_class, "viewer.edit", NULL, edit);
  gtk_widget_class_install_action (widget_class, "viewer.details", NULL, show_details);
  gtk_widget_class_install_action (widget_class, "viewer.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "page.export", NULL, export_game);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_a, 0, "viewer.autoplay", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, 0, "viewer.next-variation", NULL);

  g_type_ensure (CK_TYPE_BOARD);
  g_type_ensure (CK_TYPE_BOARD_LAYOUT);
  g_type_ensure (CK_TYPE_DIAGRAM);
  g_type_ensure (CK_TYPE_MOVE_LIST);
  g_type_ensure (CK_TYPE_MOVE_NOTES);
  g_type_ensure (CK_TYPE_STEP_BUTTONS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/study/ck-viewer-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkViewerPage, box);
  gtk_widget_class_bind_template_child (widget_class, CkViewerPage, board);
  gtk_widget_class_bind_template_child (widget_class, CkViewerPage, top_piece);
  gtk_widget_class_bind_template_child (widget_class, CkViewerPage, top_name);
  gtk_widget_class_bind_template_child (widget_class, CkViewerPage, bottom_piece);
  gtk_widget_class_bind_template_child (widget_class, CkViewerPage, bottom_name);
  gtk_widget_class_bind_template_child (widget_class, CkViewerPage, notes);
  gtk_widget_class_bind_template_child (widget_class, CkViewerPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, CkViewerPage, autoplay_button);
  gtk_widget_class_bind_template_child (widget_class, CkViewerPage, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_ply_chosen);
}

static void
ck_viewer_page_init (CkViewerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ck_move_list_add_actions (self->move_list, GTK_WIDGET (self));
  ck_position_actions_add (self->board, GTK_WIDGET (self));
  ck_position_actions_append_to_menu (self->menu);
}

/* Either part may be NULL. */
static char *
join (const char *first, const char *second)
{
  return first != NULL ? g_strjoin (" · ", first, second, NULL) : g_strdup (second);
}

static void
show_title (CkViewerPage *self, const char *result)
{
  g_autofree char *title = NULL;
  g_autofree char *date = NULL;
  g_autofree char *subtitle = NULL;
  const char *date_tag = ck_document_get_known_tag (self->entry->document, "Date");

  if (self->record != NULL)
    {
      g_autoptr (GDateTime) started = g_date_time_to_local (self->record->started);

      title = g_strdup (_ ("Past Game"));
      /* Translators: a date such as “1 March 2026”; see g_date_time_format () */
      date = started != NULL ? g_date_time_format (started, _ ("%-d %B %Y")) : NULL;
    }
  else
    {
      g_autofree char *known = ck_tag_dup_known_date (date_tag);

      title = ck_entry_dup_title (self->entry);
      date = known != NULL ? ck_shorten_text (known, MAX_NAME_CHARACTERS) : NULL;
    }

  /* The result comes first, because a narrow window cuts the end off. */
  subtitle = join (result, date);
  ck_subpage_set_title (CK_SUBPAGE (self), title);
  ck_subpage_set_subtitle (CK_SUBPAGE (self), subtitle);
}

static void
show_entry (CkViewerPage *self)
{
  CkOutcome outcome = self->record != NULL ? self->record->outcome
                                           : (CkOutcome){ self->entry->document->outcome.result };
  gboolean has_moves = self->entry->document->root->next != NULL;
  gboolean has_sequel = self->entry->document->sequel != NULL;
  const char *result = ck_words_for_result (outcome.result);
  g_autofree char *ending = join (result, ck_words_for_reason (outcome));

  show_title (self, result);
  ck_move_notes_follow (self->notes, self->study, self->entry,
                        has_moves && self->entry->status == CK_PDN_OK && !has_sequel ? ending
                                                                                     : NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "viewer.sequel", has_sequel);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "viewer.autoplay", has_moves);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "viewer.review", has_moves);

  show_players (self);
  show_moves (self);
  show_autoplay (self);
  g_signal_connect_object (self->board, "notify::flipped", G_CALLBACK (show_players), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->study, "moved", G_CALLBACK (show_moves), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->study, "notify::autoplay", G_CALLBACK (show_autoplay), self,
                           G_CONNECT_SWAPPED);
}

void
ck_viewer_page_open (GtkWidget *from, CkPdnEntry *entry, CkSide bottom, const CkDocument *record)
{
  CkViewerPage *self;

  if (entry->document->game == NULL)
    {
      ck_navigation_push (from, ck_entry_details_page_new (entry));
      return;
    }

  self = g_object_new (CK_TYPE_VIEWER_PAGE, NULL);
  self->entry = ck_pdn_entry_ref (entry);
  self->record = record != NULL ? ck_document_copy (record) : NULL;
  self->study = ck_study_new (entry, ck_board_get_table (self->board));
  ck_board_set_bottom_side (self->board, bottom);
  show_entry (self);

  ck_navigation_push (from, CK_SUBPAGE (self));
}

void
ck_viewer_page_add_bar (CkViewerPage *self, GtkWidget *bar)
{
  gtk_box_prepend (self->box, bar);
}
