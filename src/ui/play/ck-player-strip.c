/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ck-player-strip.h"

#include <glib/gi18n.h>

#include "model/ck-names.h"
#include "ui/board/ck-diagram.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-properties.h"
#include "ui/play/ck-play-words.h"

struct _CkPlayerStrip
{
  GtkBox parent_instance;

  CkDiagram *emblem;
  CkDiagram *taken_piece;

  CkPlay *play;
  CkScoreboard *scoreboard;
  CkSide side;
  gboolean has_turn;
  int n_taken;
  int seconds;
};

G_DEFINE_FINAL_TYPE (CkPlayerStrip, ck_player_strip, GTK_TYPE_BOX)

enum
{
  PROP_PLAY = 1,
  PROP_SCOREBOARD,
  PROP_SIDE,
  PROP_HAS_TURN,
  PROP_N_TAKEN,
  PROP_SECONDS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
describe_name (CkPlayerStrip *self, CkSide side, const CkDocument *document)
{
  return g_strdup (ck_play_words_name (document, side));
}

static char *
describe_detail (CkPlayerStrip *self,
                 CkSide side,
                 const CkDocument *document,
                 const CkScores *scores)
{
  guint n_wins = scores->wins[side];

  if (!ck_document_is_person (document, side))
    return g_strdup (ck_names_get_level (document->players[side].level));
  if (n_wins + scores->wins[ck_side_other (side)] > 0)
    return g_strdup_printf (ngettext ("%u win", "%u wins", n_wins), n_wins);

  return g_strdup (ck_players_get_mode (document->players) == CK_MODE_COMPUTER && document->assisted
                       ? _ ("Assisted")
                       : "");
}

static gboolean
has_clock (CkPlayerStrip *self, const CkDocument *document)
{
  return ck_document_is_on_the_clock (document);
}

static int
pick_seconds (CkPlayerStrip *self, CkSide side, int of_dark, int of_light)
{
  return side == CK_SIDE_DARK ? of_dark : of_light;
}

static char *
format_time (CkPlayerStrip *self, int seconds)
{
  if (seconds >= 3600)
    return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);

  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

static GStrv
choose_clock_classes (CkPlayerStrip *self, int seconds)
{
  return g_strsplit (seconds <= CK_CLOCK_SHORT_SEC ? "clock numeric short" : "clock numeric", " ",
                     -1);
}

static void
hide_if_empty (GtkLabel *label)
{
  gtk_widget_set_visible (GTK_WIDGET (label), *gtk_label_get_text (label) != '\0');
}

static gboolean
has_turn (CkPlayerStrip *self,
          CkSide side,
          const CkPosition *shown,
          gboolean is_finished,
          gboolean is_looking_back)
{
  return shown->turn == side && (!is_finished || is_looking_back);
}

static GStrv
choose_classes (CkPlayerStrip *self, gboolean is_to_move)
{
  return g_strsplit (is_to_move ? "player has-turn" : "player", " ", -1);
}

static gboolean
is_thinking (CkPlayerStrip *self, CkSide side, const CkDocument *document, gboolean computer_thinks)
{
  return computer_thinks && !ck_document_is_person (document, side);
}

static gboolean
shows_turn_mark (CkPlayerStrip *self, gboolean is_to_move, gboolean is_spinning)
{
  return is_to_move && !is_spinning;
}

static int
count_taken (CkPlayerStrip *self, CkSide side, const CkDocument *document, const CkPosition *shown)
{
  CkSide victim = ck_side_other (side);
  int n_at_start = ck_squares_count (document->root->position.pieces[victim]);

  return MAX (n_at_start - ck_squares_count (shown->pieces[victim]), 0);
}

static gboolean
is_any (CkPlayerStrip *self, int n_taken)
{
  return n_taken > 0;
}

static char *
format_taken (CkPlayerStrip *self, int n_taken)
{
  return g_strdup_printf ("× %d", n_taken);
}

static char *
describe_taken (CkPlayerStrip *self, int n_taken)
{
  return g_strdup_printf (ngettext ("%d piece taken", "%d pieces taken", n_taken), n_taken);
}

static void
show_side (CkPlayerStrip *self)
{
  ck_diagram_set_piece (self->emblem, ck_piece_make (self->side, FALSE));
  ck_diagram_set_piece (self->taken_piece, ck_piece_make (ck_side_other (self->side), FALSE));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  ck_names_get_side (self->side), -1);
}

static void
ck_player_strip_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CkPlayerStrip *self = CK_PLAYER_STRIP (object);

  switch (id)
    {
    case PROP_PLAY:
      g_value_set_object (value, self->play);
      break;
    case PROP_SCOREBOARD:
      g_value_set_object (value, self->scoreboard);
      break;
    case PROP_SECONDS:
      g_value_set_int (value, self->seconds);
      break;
    case PROP_SIDE:
      g_value_set_uint (value, self->side);
      break;
    case PROP_HAS_TURN:
      g_value_set_boolean (value, self->has_turn);
      break;
    case PROP_N_TAKEN:
      g_value_set_int (value, self->n_taken);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_player_strip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkPlayerStrip *self = CK_PLAYER_STRIP (object);

  switch (id)
    {
    case PROP_PLAY:
      if (!g_set_object (&self->play, g_value_get_object (value)))
        return;
      break;
    case PROP_SCOREBOARD:
      if (!g_set_object (&self->scoreboard, g_value_get_object (value)))
        return;
      break;
    case PROP_SECONDS:
      if (self->seconds == g_value_get_int (value))
        return;
      self->seconds = g_value_get_int (value);
      break;
    case PROP_SIDE:
      if (self->side == g_value_get_uint (value))
        return;
      self->side = g_value_get_uint (value);
      show_side (self);
      break;
    case PROP_HAS_TURN:
      if (self->has_turn == g_value_get_boolean (value))
        return;
      self->has_turn = g_value_get_boolean (value);
      break;
    case PROP_N_TAKEN:
      if (self->n_taken == g_value_get_int (value))
        return;
      self->n_taken = g_value_get_int (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      return;
    }

  g_object_notify_by_pspec (object, pspec);
}

static void
ck_player_strip_finalize (GObject *object)
{
  g_clear_object (&CK_PLAYER_STRIP (object)->play);
  g_clear_object (&CK_PLAYER_STRIP (object)->scoreboard);

  G_OBJECT_CLASS (ck_player_strip_parent_class)->finalize (object);
}

static void
ck_player_strip_class_init (CkPlayerStripClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ck_player_strip_get_property;
  object_class->set_property = ck_player_strip_set_property;
  object_class->finalize = ck_player_strip_finalize;

  properties[PROP_PLAY] = g_param_spec_object ("play", NULL, NULL, CK_TYPE_PLAY, CK_PARAM_STATE);
  properties[PROP_SCOREBOARD] =
      g_param_spec_object ("scoreboard", NULL, NULL, CK_TYPE_SCOREBOARD, CK_PARAM_STATE);
  properties[PROP_SECONDS] =
      g_param_spec_int ("seconds", NULL, NULL, 0, G_MAXINT, 0, CK_PARAM_STATE);
  properties[PROP_SIDE] =
      g_param_spec_uint ("side", NULL, NULL, 0, CK_N_SIDES - 1, 0, CK_PARAM_STATE);
  properties[PROP_HAS_TURN] = g_param_spec_boolean ("has-turn", NULL, NULL, FALSE, CK_PARAM_STATE);
  properties[PROP_N_TAKEN] =
      g_param_spec_int ("n-taken", NULL, NULL, 0, G_MAXINT, 0, CK_PARAM_STATE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (CK_TYPE_DIAGRAM);
  g_type_ensure (CK_TYPE_TABLE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/play/ck-player-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, emblem);
  gtk_widget_class_bind_template_child (widget_class, CkPlayerStrip, taken_piece);
  gtk_widget_class_bind_template_callback (widget_class, describe_name);
  gtk_widget_class_bind_template_callback (widget_class, describe_detail);
  gtk_widget_class_bind_template_callback (widget_class, has_clock);
  gtk_widget_class_bind_template_callback (widget_class, pick_seconds);
  gtk_widget_class_bind_template_callback (widget_class, format_time);
  gtk_widget_class_bind_template_callback (widget_class, choose_clock_classes);
  gtk_widget_class_bind_template_callback (widget_class, hide_if_empty);
  gtk_widget_class_bind_template_callback (widget_class, has_turn);
  gtk_widget_class_bind_template_callback (widget_class, choose_classes);
  gtk_widget_class_bind_template_callback (widget_class, is_thinking);
  gtk_widget_class_bind_template_callback (widget_class, shows_turn_mark);
  gtk_widget_class_bind_template_callback (widget_class, count_taken);
  gtk_widget_class_bind_template_callback (widget_class, is_any);
  gtk_widget_class_bind_template_callback (widget_class, format_taken);
  gtk_widget_class_bind_template_callback (widget_class, describe_taken);
  gtk_widget_class_bind_template_callback (widget_class, ck_name_by_tooltip);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ck_player_strip_init (CkPlayerStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_side (self);
}
