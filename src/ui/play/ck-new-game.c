/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ck-new-game.h"

#include <glib/gi18n.h>

#include "model/study/ck-setup.h"
#include "ui/common/ck-dialog.h"
#include "ui/common/ck-properties.h"
#include "ui/common/ck-toast.h"
#include "ui/common/ck-words.h"
#include "ui/play/ck-colour-chooser.h"

struct _CkNewGame
{
  AdwBin parent_instance;

  CkColourChooser *colour_chooser;
  GtkListBox *opponents;

  CkSession *session;
  GtkWidget *window;
  CkGame *opening;
};

G_DEFINE_FINAL_TYPE (CkNewGame, ck_new_game, ADW_TYPE_BIN)

enum
{
  PROP_SESSION = 1,
};

/* The rows are the levels in order, then two players. */
static void
on_opponent_activated (CkNewGame *self, GtkListBoxRow *row)
{
  g_autoptr (CkSession) session = g_object_ref (self->session);
  CkOptions options = ck_session_get_options (session);
  int index = gtk_list_box_row_get_index (row);
  GtkWidget *window = self->window;
  g_autoptr (CkGame) opening = self->opening != NULL ? ck_game_copy (self->opening) : NULL;

  options.mode = index < CK_N_LEVELS ? CK_MODE_COMPUTER : CK_MODE_TWO_PLAYERS;
  options.colour = ck_colour_chooser_get_choice (self->colour_chooser);
  if (options.mode == CK_MODE_COMPUTER)
    options.level = index;

  /* First, since closing gives the focus back to whatever had it. That may be the end of self. */
  ck_dialog_close (GTK_WIDGET (self));
  gtk_widget_activate_action (window, "win.show-page", "s", "play");
  ck_session_start_game (session, options, opening);
}

static void
add_opponent (CkNewGame *self, const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                 "subtitle", subtitle, "activatable", TRUE, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  gtk_list_box_append (self->opponents, row);
}

static void
ck_new_game_finalize (GObject *object)
{
  g_clear_object (&CK_NEW_GAME (object)->session);
  g_clear_pointer (&CK_NEW_GAME (object)->opening, ck_game_free);

  G_OBJECT_CLASS (ck_new_game_parent_class)->finalize (object);
}

static void
ck_new_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkNewGame *self = CK_NEW_GAME (object);

  switch (id)
    {
    case PROP_SESSION:
      self->session = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_new_game_class_init (CkNewGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ck_new_game_set_property;
  object_class->finalize = ck_new_game_finalize;

  ck_class_install_model (klass, PROP_SESSION, "session", CK_TYPE_SESSION);

  g_type_ensure (CK_TYPE_COLOUR_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/play/ck-new-game.ui");
  gtk_widget_class_bind_template_child (widget_class, CkNewGame, colour_chooser);
  gtk_widget_class_bind_template_child (widget_class, CkNewGame, opponents);
  gtk_widget_class_bind_template_callback (widget_class, on_opponent_activated);
}

static void
ck_new_game_init (CkNewGame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (CkLevel level = 0; level < CK_N_LEVELS; level++)
    add_opponent (self, ck_names_get_level (level), ck_words_about_level (level));

  add_opponent (self, _ ("Two Players"), _ ("Take turns on this device"));
}

void
ck_new_game_present (GtkWidget *from, CkSession *session, const CkGame *opening)
{
  CkOptions options = ck_session_get_options (session);
  const char *problem =
      opening != NULL ? ck_setup_find_problem (ck_game_get_position (opening)) : NULL;
  g_autoptr (CkNewGame) self = NULL;

  if (problem != NULL)
    {
      ck_toast_show_text (from, problem);
      return;
    }

  self = g_object_ref_sink (g_object_new (CK_TYPE_NEW_GAME, "session", session, NULL));
  self->window = GTK_WIDGET (gtk_widget_get_root (from));

  if (opening != NULL)
    self->opening = ck_game_copy (opening);

  /* Whoever brings a position most likely wants to move in it. */
  if (opening != NULL && !ck_position_is_initial (ck_game_get_start (opening)))
    options.colour =
        ck_game_get_position (opening)->turn == CK_SIDE_DARK ? CK_COLOUR_DARK : CK_COLOUR_LIGHT;

  ck_colour_chooser_set_choice (self->colour_chooser, options.colour);
  ck_dialog_present (from, GTK_WIDGET (self), _ ("New Game"), 420, 560);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (
      self->opponents, options.mode == CK_MODE_COMPUTER ? options.level : CK_N_LEVELS)));
}
