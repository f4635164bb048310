/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ck-player-strip.h"

#include <glib/gi18n.h>

#include "model/ck-names.h"
#include "ui/board/ck-diagram.h"
#include "ui/common/ck-text.h"

struct _CkPlayerStrip
{
  GtkBox parent_instance;

  GtkWidget *player;
  CkDiagram *emblem;
  GtkLabel *name;
  GtkLabel *detail;
  GtkWidget *spinner;
  GtkWidget *turn_mark;
  GtkWidget *taken;
  CkDiagram *taken_piece;
  GtkLabel *taken_count;
};

G_DEFINE_FINAL_TYPE (CkPlayerStrip, ck_player_strip, GTK_TYPE_BOX)

static void
ck_player_strip_class_init (CkPlayerStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CK_TYPE_DIAGRAM);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/play/ck-player-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, player);
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, emblem);
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, name);
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, detail);
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, spinner);
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, turn_mark);
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, taken);
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, taken_piece);
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, taken_count);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ck_player_strip_init (CkPlayerStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_player (CkPlayerStrip *self, const CkDocument *record, CkSide side)
{
  const char *name = ck_names_get_side (side);
  const char *detail = "";

  if (!ck_document_is_person (record, side))
    {
      name = _ ("Computer");
      detail = ck_names_get_level (ck_players_get_level (record->players));
    }
  else if (ck_players_get_mode (record->players) == CK_MODE_COMPUTER)
    {
      name = _ ("You");
      detail = record->assisted ? _ ("Assisted") : "";
    }

  ck_diagram_set_piece (self->emblem, ck_piece_make (side, FALSE));
  gtk_label_set_text (self->name, name);
  ck_label_set_text_or_hide (self->detail, detail);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  ck_names_get_side (side), -1);
}

static void
show_taken (CkPlayerStrip *self, CkSide victim, int n_taken)
{
  g_autofree char *count = g_strdup_printf ("× %d", n_taken);
  g_autofree char *sentence =
      g_strdup_printf (ngettext ("%d piece taken", "%d pieces taken", n_taken), n_taken);

  ck_diagram_set_piece (self->taken_piece, ck_piece_make (victim, FALSE));
  gtk_label_set_text (self->taken_count, count);
  gtk_widget_set_tooltip_text (self->taken, sentence);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->taken), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  sentence, -1);
  gtk_widget_set_visible (self->taken, n_taken > 0);
}

void
ck_player_strip_update (CkPlayerStrip *self, CkPlay *play, CkSide side)
{
  const CkDocument *record = ck_play_get_document (play);
  const CkPosition *shown = ck_table_get_shown (ck_play_get_table (play));
  CkSide other = ck_side_other (side);
  gboolean is_over = ck_play_is_finished (play) && !ck_play_is_looking_back (play);
  gboolean has_turn = shown->turn == side && !is_over;
  gboolean is_thinking = ck_play_is_thinking (play) && !ck_document_is_person (record, side);

  show_player (self, record, side);
  show_taken (self, other,
              ck_squares_count (ck_game_get_start (record->game)->pieces[other]) -
                  ck_squares_count (shown->pieces[other]));

  gtk_widget_set_css_classes (self->player,
                              (const char *[]){ "player", has_turn ? "has-turn" : NULL, NULL });
  gtk_widget_set_visible (self->turn_mark, has_turn && !is_thinking);
  gtk_widget_set_visible (self->spinner, is_thinking);
  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner), is_thinking);
}
