/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ck-move-list.h"

#include <glib/gi18n.h>

#include "ui/board/ck-move-cell.h"
#include "ui/common/ck-announce.h"
#include "ui/compat/ck-compat.h"

struct _CkMoveList
{
  AdwBin parent_instance;

  GtkGridView *grid;
  GtkSingleSelection *selection;
  GtkWidget *placeholder;

  GListStore *items;
  GSimpleActionGroup *actions;
  GtkWidget *page; /* an ancestor, which stays in view when the list does not */
  /* 1 when Light begins, so that each side keeps its column. */
  guint n_blanks;
  guint length;
  guint ply;
  gboolean is_updating;
  int frames_to_scroll;
};

G_DEFINE_FINAL_TYPE (CkMoveList, ck_move_list, ADW_TYPE_BIN)

static guint ply_chosen_signal;

static const struct
{
  const char *name;
  int step;
  const char *keys;
} steps[] = {
  { "first", -G_MAXINT / 2, "Home|KP_Home" },
  { "previous", -1, "Page_Up|KP_Page_Up|Left" },
  { "next", 1, "Page_Down|KP_Page_Down|Right" },
  { "last", G_MAXINT / 2, "End|KP_End" },
};

static void
announce_ply (CkMoveList *self, guint ply)
{
  g_autoptr (CkMoveItem) item =
      ply > 0 ? g_list_model_get_item (G_LIST_MODEL (self->items), ply + self->n_blanks - 1) : NULL;
  g_autofree char *name = item != NULL ? ck_move_item_dup_name (item) : g_strdup (_ ("Start"));

  ck_announce (self->page, name);
}

static void
step (CkMoveList *self, int plies)
{
  guint ply = CLAMP ((int) self->ply + plies, 0, (int) self->length);

  /* One step forward is played on the board, which announces it. */
  if (ply != self->ply + 1)
    announce_ply (self, ply);

  g_signal_emit (self, ply_chosen_signal, 0, ply);
}

static void
on_step (GSimpleAction *action, GVariant *parameter, CkMoveList *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (g_str_equal (steps[i].name, g_action_get_name (G_ACTION (action))))
      step (self, steps[i].step);
}

static void
on_selected (CkMoveList *self)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  if (!self->is_updating && selected != GTK_INVALID_LIST_POSITION)
    g_signal_emit (self, ply_chosen_signal, 0, selected + 1 - self->n_blanks);
}

/* A row has no place to scroll to until a frame has laid it out, so this acts in the second. */
static gboolean
scroll_to_ply (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  CkMoveList *self = CK_MOVE_LIST (widget);

  if (--self->frames_to_scroll > 0)
    return G_SOURCE_CONTINUE;

  if (self->length > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->grid), "list.scroll-to-item", "u",
                                MAX (self->ply + self->n_blanks, 1) - 1);

  return G_SOURCE_REMOVE;
}

static void
queue_scroll (CkMoveList *self)
{
  if (self->frames_to_scroll == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_ply, NULL, NULL);

  self->frames_to_scroll = 2;
}

/* The list is one Tab stop however long the game is. */
static gboolean
ck_move_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (CK_MOVE_LIST (widget)->length == 0 || (is_tab && gtk_widget_get_focus_child (widget) != NULL))
    return FALSE;

  return GTK_WIDGET_CLASS (ck_move_list_parent_class)->focus (widget, direction);
}

static void
ck_move_list_dispose (GObject *object)
{
  CkMoveList *self = CK_MOVE_LIST (object);

  self->is_updating = TRUE;
  g_clear_object (&self->actions);
  g_clear_object (&self->items);

  G_OBJECT_CLASS (ck_move_list_parent_class)->dispose (object);
}

static void
ck_move_list_class_init (CkMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ck_move_list_dispose;
  widget_class->focus = ck_move_list_focus;

  ply_chosen_signal = g_signal_new ("ply-chosen", CK_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/board/ck-move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, CkMoveList, grid);
  gtk_widget_class_bind_template_child (widget_class, CkMoveList, selection);
  gtk_widget_class_bind_template_child (widget_class, CkMoveList, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, queue_scroll);
}

static void
ck_move_list_init (CkMoveList *self)
{
  g_autoptr (GtkListItemFactory) factory = ck_move_cell_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  self->items = g_list_store_new (CK_TYPE_MOVE_ITEM);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->items));
  gtk_grid_view_set_factory (self->grid, factory);
  ck_compat_guard_scrolling (GTK_WIDGET (self->grid), GTK_SELECTION_MODEL (self->selection));

  self->actions = g_simple_action_group_new ();

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (steps[i].name, NULL);

      g_simple_action_set_enabled (action, FALSE);
      g_signal_connect_object (action, "activate", G_CALLBACK (on_step), self, 0);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
    }
}

static gboolean
shows_text (CkMoveList *self, guint place, const char *text)
{
  g_autoptr (CkMoveItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), place);

  return item != NULL && g_strcmp0 (ck_move_item_get_text (item), text) == 0;
}

void
ck_move_list_set_game (CkMoveList *self, const CkGame *game)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_kept = 0;

  g_return_if_fail (CK_IS_MOVE_LIST (self));

  self->length = ck_game_get_length (game);
  self->n_blanks = self->length > 0 && ck_game_get_start (game)->turn == CK_SIDE_LIGHT ? 1 : 0;

  for (guint place = 0; place < self->n_blanks + self->length; place++)
    {
      g_autofree char *text =
          place < self->n_blanks
              ? NULL
              : ck_move_to_string (ck_game_get_move (game, place - self->n_blanks));

      if (place == n_kept && shows_text (self, place, text))
        n_kept++;
      else
        g_ptr_array_add (added, ck_move_item_new (place / 2 + 1, place % 2, text));
    }

  self->is_updating = TRUE;
  g_list_store_splice (self->items, n_kept,
                       g_list_model_get_n_items (G_LIST_MODEL (self->items)) - n_kept, added->pdata,
                       added->len);
  self->is_updating = FALSE;

  gtk_widget_set_visible (self->placeholder, self->length == 0);
  ck_move_list_set_ply (self, self->ply);
}

void
ck_move_list_set_ply (CkMoveList *self, guint ply)
{
  g_return_if_fail (CK_IS_MOVE_LIST (self));

  self->ply = MIN (ply, self->length);

  self->is_updating = TRUE;
  gtk_single_selection_set_selected (self->selection, self->ply + self->n_blanks > 0
                                                          ? self->ply + self->n_blanks - 1
                                                          : GTK_INVALID_LIST_POSITION);
  self->is_updating = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), steps[i].name)),
        steps[i].step < 0 ? self->ply > 0 : self->ply < self->length);

  queue_scroll (self);
}

void
ck_move_list_set_mark (CkMoveList *self,
                       guint ply,
                       const char *mark,
                       const char *style_class,
                       const char *description)
{
  g_autoptr (CkMoveItem) item = NULL;

  g_return_if_fail (CK_IS_MOVE_LIST (self));
  g_return_if_fail (ply < self->length);

  item = g_list_model_get_item (G_LIST_MODEL (self->items), ply + self->n_blanks);
  ck_move_item_set_mark (item, mark, style_class, description);
}

void
ck_move_list_add_actions (CkMoveList *self, GtkWidget *page)
{
  GtkEventController *keys;

  g_return_if_fail (CK_IS_MOVE_LIST (self));

  self->page = page;
  keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *action_name = g_strconcat ("moves.", steps[i].name, NULL);

      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (steps[i].keys),
                            gtk_named_action_new (action_name)));
    }

  gtk_widget_insert_action_group (page, "moves", G_ACTION_GROUP (self->actions));
  gtk_widget_add_controller (page, keys);
}
