/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/ck-name-menu.h"

#include <glib/gi18n.h>

#include "model/library/ck-people.h"
#include "ui/common/ck-text.h"

static void
append (GMenu *menu, const char *label, const char *action, const char *name)
{
  g_autofree char *shortened = ck_shorten_text (label, CK_MAX_NAME_CHARS);
  g_autoptr (GString) literal = g_string_new (shortened);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (literal, "_", "__", 0);
  item = g_menu_item_new (literal->str, NULL);
  g_menu_item_set_action_and_target (item, action, "s", name);
  g_menu_append_item (menu, item);
}

GMenuModel *
ck_name_menu_new (const char *const *names, const char *action)
{
  GMenu *menu = g_menu_new ();

  for (; *names != NULL; names++)
    append (menu, *names, action, *names);
  append (menu, _ ("No Name"), action, "");

  return G_MENU_MODEL (menu);
}
