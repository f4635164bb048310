/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-query-bar.h"

#include <glib/gi18n.h>

#include "model/ck-names.h"
#include "ui/compat/ck-compat.h"

struct _CkQueryBar
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkMenuButton *menu_button;

  GSimpleActionGroup *actions;
  gboolean is_for_past_games;
};

G_DEFINE_FINAL_TYPE (CkQueryBar, ck_query_bar, GTK_TYPE_BOX)

static guint changed_signal;
static guint dismissed_signal;

typedef enum
{
  FOR_PAST = 1 << 0,
  FOR_OPENED = 1 << 1,
  FOR_BOTH = FOR_PAST | FOR_OPENED,
} Audience;

typedef struct
{
  const char *label;
  int value;
  Audience audience;
} Choice;

#define CHOICE_CONTEXT "games shown"

static const Choice colours[] = {
  { NC_ ("games shown", "Either Colour"), CK_COLOUR_FILTER_ANY, FOR_BOTH },
  { NC_ ("games shown", "As Dark"), CK_COLOUR_FILTER_DARK, FOR_BOTH },
  { NC_ ("games shown", "As Light"), CK_COLOUR_FILTER_LIGHT, FOR_BOTH },
  { NULL },
};

static const Choice results[] = {
  { NC_ ("games shown", "Any Result"), CK_RESULT_FILTER_ANY, FOR_BOTH },
  { NC_ ("games shown", "Won"), CK_RESULT_FILTER_WON, FOR_PAST },
  { NC_ ("games shown", "Lost"), CK_RESULT_FILTER_LOST, FOR_PAST },
  { NC_ ("games shown", "Drawn"), CK_RESULT_FILTER_DRAWN, FOR_BOTH },
  { NC_ ("games shown", "Won by Dark"), CK_RESULT_FILTER_DARK_WON, FOR_BOTH },
  { NC_ ("games shown", "Won by Light"), CK_RESULT_FILTER_LIGHT_WON, FOR_BOTH },
  { NC_ ("games shown", "Abandoned"), CK_RESULT_FILTER_UNFINISHED, FOR_PAST },
  { NC_ ("games shown", "No Result"), CK_RESULT_FILTER_UNFINISHED, FOR_OPENED },
  { NC_ ("games shown", "With Problems"), CK_RESULT_FILTER_FAULTY, FOR_OPENED },
  { NULL },
};

static const Choice orders[] = {
  { NC_ ("games shown", "As in the File"), CK_ORDER_NUMBER, FOR_OPENED },
  { NC_ ("games shown", "Newest First"), CK_ORDER_NEWEST, FOR_BOTH },
  { NC_ ("games shown", "Oldest First"), CK_ORDER_OLDEST, FOR_BOTH },
  { NC_ ("games shown", "Longest First"), CK_ORDER_LONGEST, FOR_BOTH },
  { NC_ ("games shown", "Shortest First"), CK_ORDER_SHORTEST, FOR_BOTH },
  { NC_ ("games shown", "By Opening"), CK_ORDER_OPENING, FOR_BOTH },
  { NC_ ("games shown", "By Dark’s Name"), CK_ORDER_PLAYER, FOR_OPENED },
  { NC_ ("games shown", "By Event"), CK_ORDER_EVENT, FOR_OPENED },
  { NULL },
};

static const GActionEntry action_entries[] = {
  { "opponent", NULL, "i", "0" },
  { "colour", NULL, "i", "0" },
  { "result", NULL, "i", "0" },
  { "order", NULL, "i", "0" },
};

static int
get_choice (CkQueryBar *self, const char *action)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), action);

  return g_variant_get_int32 (state);
}

static void
set_choice (CkQueryBar *self, const char *action, int value)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), action,
                                      g_variant_new_int32 (value));
}

static void
append_choice (GMenu *menu, const char *label, const char *action, int value)
{
  g_autofree char *detailed = g_strdup_printf ("query.%s(%d)", action, value);

  g_menu_append (menu, label, detailed);
}

static GMenuModel *
build_choices (const Choice *choices, const char *action, Audience audience)
{
  GMenu *menu = g_menu_new ();

  for (const Choice *choice = choices; choice->label != NULL; choice++)
    if (choice->audience & audience)
      append_choice (menu, g_dpgettext2 (NULL, CHOICE_CONTEXT, choice->label), action,
                     choice->value);

  return G_MENU_MODEL (menu);
}

static GMenuModel *
build_opponents (void)
{
  GMenu *menu = g_menu_new ();

  append_choice (menu, _ ("Any Opponent"), "opponent", CK_OPPONENT_FILTER_ANY);
  for (int level = 0; level < CK_N_LEVELS; level++)
    append_choice (menu, ck_names_get_level (level), "opponent", CK_OPPONENT_FILTER_LEVEL + level);
  append_choice (menu, _ ("Two Players"), "opponent", CK_OPPONENT_FILTER_PERSON);

  return G_MENU_MODEL (menu);
}

static GMenuModel *
build_menu (Audience audience)
{
  g_autoptr (GMenuModel) opponent_menu = build_opponents ();
  g_autoptr (GMenuModel) colour_menu = build_choices (colours, "colour", audience);
  g_autoptr (GMenuModel) result_menu = build_choices (results, "result", audience);
  g_autoptr (GMenuModel) order_menu = build_choices (orders, "order", audience);
  g_autoptr (GMenu) filters = g_menu_new ();
  GMenu *menu = g_menu_new ();

  if (audience == FOR_PAST)
    g_menu_append_submenu (filters, _ ("_Level"), opponent_menu);

  g_menu_append_submenu (filters, audience == FOR_PAST ? _ ("_Colour") : _ ("Player’s _Colour"),
                         colour_menu);
  g_menu_append_submenu (filters, _ ("_Result"), result_menu);
  g_menu_append_section (menu, _ ("Filter"), G_MENU_MODEL (filters));
  g_menu_append_section (menu, _ ("Sort"), order_menu);

  return G_MENU_MODEL (menu);
}

static void
on_changed (CkQueryBar *self)
{
  CkQuery query = ck_query_bar_get_query (self);
  /* In a collection the colour is that of the player who is searched for. */
  gboolean has_player = self->is_for_past_games || *query.search != '\0';

  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "colour")),
      has_player);

  if (query.opponent != CK_OPPONENT_FILTER_ANY ||
      (has_player && query.colour != CK_COLOUR_FILTER_ANY) || query.result != CK_RESULT_FILTER_ANY)
    gtk_widget_add_css_class (GTK_WIDGET (self->menu_button), "suggested-action");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->menu_button), "suggested-action");

  g_signal_emit (self, changed_signal, 0);
}

static void
on_stop_search (CkQueryBar *self)
{
  if (*gtk_editable_get_text (self->entry) == '\0')
    g_signal_emit (self, dismissed_signal, 0);
  else
    gtk_editable_set_text (self->entry, "");
}

static gboolean
ck_query_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CK_QUERY_BAR (widget)->entry));
}

static void
ck_query_bar_finalize (GObject *object)
{
  g_clear_object (&CK_QUERY_BAR (object)->actions);

  G_OBJECT_CLASS (ck_query_bar_parent_class)->finalize (object);
}

static void
ck_query_bar_class_init (CkQueryBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ck_query_bar_finalize;
  widget_class->grab_focus = ck_query_bar_grab_focus;

  changed_signal = g_signal_new ("changed", CK_TYPE_QUERY_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  dismissed_signal = g_signal_new ("dismissed", CK_TYPE_QUERY_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/ck-query-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, CkQueryBar, entry);
  gtk_widget_class_bind_template_child (widget_class, CkQueryBar, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
ck_query_bar_init (CkQueryBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), action_entries,
                                   G_N_ELEMENTS (action_entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "query", G_ACTION_GROUP (self->actions));
  g_signal_connect_object (self->actions, "action-state-changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
}

void
ck_query_bar_set_up (CkQueryBar *self, gboolean is_for_past_games)
{
  g_autoptr (GMenuModel) menu = build_menu (is_for_past_games ? FOR_PAST : FOR_OPENED);

  self->is_for_past_games = is_for_past_games;
  gtk_menu_button_set_menu_model (self->menu_button, menu);
  ck_compat_guard_submenus (gtk_menu_button_get_popover (self->menu_button));
  g_object_set (self->entry, "placeholder-text",
                is_for_past_games ? _ ("Opponent or opening") : _ ("Name or opening"), NULL);
  set_choice (self, "order", is_for_past_games ? CK_ORDER_NEWEST : CK_ORDER_NUMBER);
  on_changed (self);
}

CkQuery
ck_query_bar_get_query (CkQueryBar *self)
{
  return (CkQuery){
    .search = gtk_editable_get_text (self->entry),
    .opponent = get_choice (self, "opponent"),
    .colour = get_choice (self, "colour"),
    .result = get_choice (self, "result"),
    .order = get_choice (self, "order"),
  };
}

void
ck_query_bar_reset (CkQueryBar *self, CkResultFilter result)
{
  gtk_editable_set_text (self->entry, "");
  set_choice (self, "opponent", CK_OPPONENT_FILTER_ANY);
  set_choice (self, "colour", CK_COLOUR_FILTER_ANY);
  set_choice (self, "result", (int) result);
}
