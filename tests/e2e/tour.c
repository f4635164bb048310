/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The app, walking by itself through every page, dialog and menu, and printing the text that is cut
 * short. The accessible tree cannot tell that. test_screens.py gives it its games and its window.
 *
 * Usage: tour LOCALE_FOLDER [PDN_FILE]
 *
 * Without the file it is a first start, and sees only the welcome. */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "ck-test.h"
#include "cut-text.h"
#include "rules/ck-notation.h"
#include "ui/board/ck-board.h"
#include "ui/ck-application.h"
#include "ui/compat/ck-compat.h"
#include "ui/learn/ck-exercise-view.h"
#include "ui/window/ck-window.h"

#define SCREEN_WIDTH 360

static GtkWidget *window;
static GtkPopover *last_menu; /* weak */

/* The widgets on show that are of a type, or that activate an action, of that name. */
static void
collect (GtkWidget *widget, const char *name, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), name) ||
      (GTK_IS_ACTIONABLE (widget) && gtk_widget_is_sensitive (widget) &&
       g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)), name) == 0))
    g_ptr_array_add (found, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, name, found);
}

/* A dialog is a window of its own, or a part of the main one. */
static GtkWidget *
get_top_window (void)
{
  return gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()))->data;
}

/* Waits until there is at least one. */
static GPtrArray *
find_all (const char *name)
{
  GPtrArray *found = g_ptr_array_new ();

  ck_test_wait_until ((collect (get_top_window (), name, found), found->len > 0));

  return found;
}

static gpointer
find (const char *name)
{
  g_autoptr (GPtrArray) found = find_all (name);

  return found->pdata[0];
}

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  int *n_left = user_data;

  return --*n_left > 0;
}

/* Some layouts take a second frame, to act on what the first one measured. */
static void
wait_for_layout (GtkWidget *widget)
{
  int n_left = 2;

  gtk_widget_add_tick_callback (widget, count_frame, &n_left, NULL);
  ck_test_wait_until (n_left == 0);
}

static void
keep_picture (GtkWidget *widget, const char *folder, const char *place)
{
  static int n_pictures;
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  g_autofree char *path = g_strdup_printf ("%s/tour-%s-%02d-%s.png", folder, g_getenv ("LANGUAGE"),
                                           ++n_pictures, place);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  gtk_widget_queue_draw (widget);
  wait_for_layout (widget);
  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (widget)), node, NULL);
  gdk_texture_save_to_png (texture, path);
}

static void
inspect (GtkWidget *native, const char *place)
{
  const char *folder = g_getenv ("CHECKERS_SCREENSHOTS");

  ck_test_wait_until (gtk_widget_get_mapped (native) && gtk_widget_get_width (native) > 0);
  wait_for_layout (native);
  ck_print_cut_text (native, SCREEN_WIDTH, place);

  if (folder != NULL)
    keep_picture (native, folder, place);
}

static void
act (const char *holder, const char *action)
{
  g_assert_true (gtk_widget_activate_action (find (holder), action, NULL));
}

static void
press (const char *action)
{
  act (action, action);
}

static void
go_back (void)
{
  press ("navigation.pop");
}

static void
show_page (const char *name)
{
  gtk_widget_activate_action (window, "win.show-page", "s", name);
}

/* Once a widget shows that the page is there. */
static void
look (const char *sign, const char *place)
{
  find (sign);
  inspect (window, place);
}

static void
look_with_menus (const char *sign, const char *place)
{
  g_autoptr (GPtrArray) buttons = NULL;

  look (sign, place);
  buttons = find_all ("GtkMenuButton");

  for (guint i = 0; i < buttons->len; i++)
    {
      gtk_menu_button_popup (buttons->pdata[i]);
      inspect (GTK_WIDGET (gtk_menu_button_get_popover (buttons->pdata[i])), "menu");
      gtk_menu_button_popdown (buttons->pdata[i]);
    }
}

/* Closing the window closes a dialog that is a part of it. */
static void
close_dialog (void)
{
  gtk_window_close (GTK_WINDOW (get_top_window ()));
  ck_test_wait_until (!ck_compat_has_dialog (GTK_WINDOW (window)));
}

static void
look_at_dialog (const char *holder, const char *action)
{
  act (holder, action);
  inspect (get_top_window (), action);
  close_dialog ();
}

static void
pick (int from, int to)
{
  CkTable *table = ck_board_get_table (find ("CkBoard"));

  ck_test_wait_until (ck_table_get_movable (table) != 0);
  ck_table_pick (table, from);
  ck_table_pick (table, to);
}

static void
open_list_item (guint position)
{
  g_signal_emit_by_name (find ("GtkListView"), "activate", position);
}

static void
tour_review (void)
{
  press ("game.review");
  look_with_menus ("study.next-mistake", "review");
  press ("study.next-mistake");
  look ("study.show-why", "mistake");
  press ("study.show-better");
  look ("CkMoveCard", "better-move");
  press ("study.try-again");
  pick (17, 10);
  look ("CkMoveCard", "try-again");
  act ("CkStudyPage", "moves.first");
  act ("CkStudyPage", "study.engine");
  look ("engine.keep", "engine");
  gtk_widget_activate (gtk_widget_get_ancestor (find ("engine.keep"), GTK_TYPE_LIST_BOX_ROW));
  look ("study.keep-line", "engine-line");
  act ("CkStudyPage", "study.explorer");
  look ("CkExplorerPanel", "explorer");
  act ("CkStudyPage", "study.annotate");
  look ("CkNoteEditor", "notes");
  show_page ("play");
}

static void
tour_play (void)
{
  look_with_menus ("game.review", "game-over");
  tour_review ();

  press ("game.undo");
  press ("game.undo");
  pick (25, 18);
  look ("CkPlayPage", "refusal");
  pick (17, 14);
  look ("game.play-on", "warning");

  look_at_dialog ("CkPlayPage", "app.preferences");
  look_at_dialog ("CkPlayPage", "app.shortcuts");
  look_at_dialog ("CkPlayPage", "app.endings");
  look_at_dialog ("CkPlayPage", "app.about");

  act ("CkPlayPage", "win.set-up-position");
  look_with_menus ("CkSetupPage", "set-up");
  go_back ();
  act ("CkPlayPage", "win.start-ballot");
  look ("CkBallotPage", "ballot");
  go_back ();
}

/* With a clock of its own and odds, so that every row is there. */
static void
tour_new_game (GSettings *settings, const char *mode)
{
  g_settings_set_string (settings, "mode", mode);
  g_settings_set_int (settings, "clock-minutes", 90);
  g_settings_set_int (settings, "clock-increment", 30);
  g_settings_set_int (settings, "odds", 3);
  g_settings_set_string (settings, "player-name", "Ann");
  g_settings_set_string (settings, "dark-name", "Ann");
  g_settings_set_string (settings, "light-name", "Bob");

  act ("CkPlayPage", "win.choose-game");
  gtk_editable_set_text (find ("CkNameRow"), "Cy");
  inspect (get_top_window (), "new-game");
  adw_expander_row_set_expanded (find ("CkMoreOptions"), TRUE);
  find ("GtkSpinButton");
  inspect (get_top_window (), "more-options");
  adw_expander_row_set_expanded (find ("CkRulesRow"), TRUE);
  g_object_set (find ("CkRulesRow"), "variant", "international", NULL);
  inspect (get_top_window (), "rules");
  close_dialog ();
}

static void
tour_opponents (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);

  show_page ("play");
  tour_new_game (settings, "two-players");
  act ("CkPlayPage", "win.new-game");
  pick (11, 15);
  press ("game.pause");
  look_with_menus ("CkPlayPage", "paused");
  act ("CkPlayPage", "game.resign");
  look ("game.rematch", "won");

  tour_new_game (settings, "computer");
  g_settings_set_int (settings, "odds", 0);
  gtk_widget_activate_action (window, "win.play-level", "s", "master");
  pick (11, 15);
  act ("CkPlayPage", "game.resign");
  look ("win.play-level", "lost");
}

static void
play_position (CkVariant variant, const char *fen)
{
  g_autoptr (CkGame) game = ck_test_variant_game (variant, fen, "");

  ck_session_start_game (ck_window_get_session (CK_WINDOW (window)),
                         (CkOptions){ CK_MODE_TWO_PLAYERS }, game);
}

/* The longest refusal, and the largest board. */
static void
tour_rule_sets (void)
{
  play_position (CK_VARIANT_ITALIAN, "W:WK29,K32:B18,K20,K26,28");
  ck_table_pick (ck_board_get_table (find ("CkBoard")),
                 ck_square_renumber (CK_VARIANT_ITALIAN, 32));
  look ("CkPlayPage", "priority");

  play_position (CK_VARIANT_INTERNATIONAL, "W:WK47:BK1");
  look ("CkPlayPage", "large-board");
  act ("CkPlayPage", "win.set-up-position");
  gtk_widget_activate_action (find ("CkSetupPage"), "setup.variant", "s", "international");
  look ("CkSetupPage", "large-set-up");
  go_back ();
}

static const char *
find_abandoned_game (void)
{
  return g_variant_get_string (gtk_actionable_get_action_target_value (find ("win.resume-game")),
                               NULL);
}

static void
tour_mistakes (void)
{
  g_autoptr (GPtrArray) buttons = g_ptr_array_new ();

  collect (find ("CkReviewRow"), "GtkButton", buttons);
  g_signal_emit_by_name (buttons->pdata[0], "clicked");
  inspect (window, "reviewing");
  adw_expander_row_set_expanded (find ("CkMistakeRow"), TRUE);
  look ("win.learn-lesson", "mistakes");
}

static void
tour_games (GFile *collection)
{
  show_page ("games");
  look_with_menus ("CkGameCard", "games");
  act ("CkGameCard", "games.select-all");
  look ("games.delete", "selection");
  act ("CkGameCard", "games.stop-selecting");
  open_list_item (0);
  look_with_menus ("CkStudyPage", "past-game");
  look_at_dialog ("CkStudyPage", "study.details");
  go_back ();
  gtk_widget_activate_action (window, "win.study-game", "s", find_abandoned_game ());
  look ("CkStudyPage", "abandoned-game");
  go_back ();

  ck_window_open_file (CK_WINDOW (window), collection);
  find ("CkCollectionPage");
  look_with_menus ("CkGameCard", "collection");
  open_list_item (0);
  act ("CkStudyPage", "moves.next");
  look ("CkStudyPage", "opened-game");
  look_at_dialog ("CkStudyPage", "study.add-to-collection");

  act ("CkStudyPage", "win.study-new");
  look ("CkStudyPage", "empty-board");
  pick (11, 15);
  look ("study.save", "unsaved");
  show_page ("games");
  look ("win.study-draft", "drafts");

  show_page ("statistics");
  look ("CkTallyRow", "statistics");
  gtk_widget_activate_action (find ("CkStatisticsPage"), "statistics.show-person", "s", "Ann");
  find ("CkReviewRow");
  look ("CkRatingChart", "person");
  tour_mistakes ();
}

static void
open_each_row (const char *type, const char *place)
{
  g_autoptr (GPtrArray) rows = find_all (type);

  for (guint i = 0; i < rows->len; i++)
    if (gtk_list_box_row_get_activatable (rows->pdata[i]))
      {
        adw_action_row_activate (rows->pdata[i]);
        look ("navigation.pop", place);
        go_back ();
      }
}

static void
pick_move (CkTable *table, CkMove move)
{
  for (int hop = 0; hop <= ck_move_count_hops (move); hop++)
    ck_table_pick (table, ck_move_get_landing (move, hop));
}

static void
solve_by_hints (CkExercise *exercise)
{
  CkTable *table = ck_exercise_get_table (exercise);
  int n_arrows;

  ck_exercise_hurry (exercise, 0);

  while (ck_exercise_get_state (exercise) != CK_EXERCISE_DONE)
    {
      const CkMove *arrow = ck_table_get_arrows (table, &n_arrows);

      if (n_arrows > 0)
        pick_move (table, *arrow);
      else if (ck_exercise_get_state (exercise) == CK_EXERCISE_TO_MOVE)
        ck_exercise_hint (exercise);
      else
        g_main_context_iteration (NULL, TRUE);
    }
}

static void
tour_practice (void)
{
  gtk_widget_activate_action (window, "win.practise-text", "s",
                              "1. 11-15 {A note} 23-19 2. 8-11 *");
  look_with_menus ("CkPracticePage", "practice");
  solve_by_hints (ck_exercise_view_get_exercise (find ("CkExerciseView")));
  look ("practice.repeat", "practised");
  gtk_widget_activate_action (window, "win.practise-text", "s", "1. 11-18 *");
  look ("AdwStatusPage", "nothing to practise");
  go_back ();
}

static void
tour_learn (void)
{
  g_autoptr (GPtrArray) expanders = NULL;
  g_autoptr (GPtrArray) cards = NULL;

  show_page ("learn");
  expanders = find_all ("AdwExpanderRow");
  for (guint i = 0; i < expanders->len; i++)
    adw_expander_row_set_expanded (expanders->pdata[i], TRUE);

  look ("CkTopicRow", "learn");
  open_each_row ("CkTopicRow", "lesson or puzzle");

  cards = find_all ("CkLearnCard");
  g_signal_emit_by_name (cards->pdata[1], "clicked");
  solve_by_hints (ck_exercise_view_get_exercise (find ("CkExerciseView")));
  look ("CkPuzzlePage", "solved");
}

static gboolean
has_button (const char *label)
{
  g_autoptr (GPtrArray) buttons = g_ptr_array_new ();

  collect (window, "GtkButton", buttons);

  for (guint i = 0; i < buttons->len; i++)
    if (g_strcmp0 (gtk_button_get_label (buttons->pdata[i]), label) == 0)
      return TRUE;

  return FALSE;
}

static void
tour_toasts (void)
{
  act ("CkPuzzlePage", "win.new-game");
  look ("AdwToastWidget", "game-left");

  show_page ("games");
  act ("CkGameCard", "games.select-all");
  press ("games.delete");
  ck_test_wait_until (has_button (_ ("_Undo")));
  inspect (window, "deleted");
}

/* A menu that outlives its window makes GTK's tooltips warn, if their timer is running. */
static void
leave_menu_open (void)
{
  GtkMenuButton *button = find ("GtkMenuButton");

  gtk_menu_button_popup (button);
  g_set_weak_pointer (&last_menu, gtk_menu_button_get_popover (button));
  inspect (GTK_WIDGET (last_menu), "menu");
}

static void
tour (gpointer collection)
{
  GApplication *application = g_application_get_default ();

  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  g_print ("%s\n", gtk_window_get_title (GTK_WINDOW (window)));

  if (collection == NULL)
    {
      look ("win.start-course", "welcome");
      g_application_quit (application);
      return;
    }

  tour_play ();
  tour_games (collection);
  tour_practice ();
  tour_learn ();
  tour_toasts ();
  tour_opponents ();
  tour_rule_sets ();
  leave_menu_open ();
  g_application_quit (application);
}

int
main (int argc, char **argv)
{
  g_autoptr (CkApplication) application = NULL;
  g_autoptr (GFile) collection = NULL;
  int status;

  g_assert_true (argc == 2 || argc == 3);
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, argv[1]);
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Checkers"));

  collection = argc == 3 ? g_file_new_for_path (argv[2]) : NULL;
  application = ck_application_new ();
  g_idle_add_once (tour, collection);

  status = g_application_run (G_APPLICATION (application), 0, NULL);
  g_assert_null (last_menu);

  return status;
}
