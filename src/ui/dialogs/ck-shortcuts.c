/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ck-shortcuts.h"

#include <glib/gi18n.h>

#include "ui/common/ck-announce.h"
#include "ui/common/ck-dialog.h"
#include "ui/compat/ck-compat.h"

/* A row without keys begins a group. */
static const struct
{
  const char *title;
  const char *keys;
} shortcuts[] = {
  { NC_ ("shortcut", "Board") },
  { NC_ ("shortcut", "Move the Cursor"), "Left Right Up Down" },
  { NC_ ("shortcut", "Pick a Piece or a Square"), "Return space" },
  { NC_ ("shortcut", "Put the Piece Down"), "Escape" },
  { NC_ ("shortcut", "Next Piece or Destination"), "n" },
  { NC_ ("shortcut", "Previous Piece or Destination"), "<Shift>n" },
  { NC_ ("shortcut", "Read Out the Last Move"), "l" },
  { NC_ ("shortcut", "Read Out the Position"), "p" },
  { NC_ ("shortcut", "Flip the Board"), "f" },
  { NC_ ("shortcut", "Copy the Position"), "<Control>c" },

  { NC_ ("shortcut", "Game") },
  { NC_ ("shortcut", "New Game"), "<Control>n" },
  { NC_ ("shortcut", "Choose a New Game"), "<Control><Shift>n" },
  { NC_ ("shortcut", "Undo"), "<Control>z" },
  { NC_ ("shortcut", "Redo"), "<Control><Shift>z" },
  { NC_ ("shortcut", "Hint"), "<Control>h" },
  { NC_ ("shortcut", "Previous Move"), "Page_Up" },
  { NC_ ("shortcut", "Next Move"), "Page_Down" },
  { NC_ ("shortcut", "Go to Start"), "Home" },
  { NC_ ("shortcut", "Last Move"), "End" },

  { NC_ ("shortcut", "Viewer and Review") },
  { NC_ ("shortcut", "Play Through"), "a" },
  { NC_ ("shortcut", "Next Variation"), "v" },
  { NC_ ("shortcut", "Previous Mistake"), "<Control>Page_Up" },
  { NC_ ("shortcut", "Next Mistake"), "<Control>Page_Down" },

  { NC_ ("shortcut", "Setting Up a Position") },
  { NC_ ("shortcut", "Choose What to Place"), "1 2 3 4 5" },
  { NC_ ("shortcut", "Remove a Piece"), "Delete" },

  { NC_ ("shortcut", "Lists of Games") },
  { NC_ ("shortcut", "Search"), "<Control>f" },
  { NC_ ("shortcut", "Select All"), "<Control>a" },
  { NC_ ("shortcut", "Delete"), "Delete" },

  { NC_ ("shortcut", "Files") },
  { NC_ ("shortcut", "Open Games"), "<Control>o" },
  { NC_ ("shortcut", "Export"), "<Control>s" },
  { NC_ ("shortcut", "Paste a Game or a Position"), "<Control>v" },

  { NC_ ("shortcut", "Pages") },
  { NC_ ("shortcut", "Play"), "<Alt>1" },
  { NC_ ("shortcut", "Games"), "<Alt>2" },
  { NC_ ("shortcut", "Statistics"), "<Alt>3" },
  { NC_ ("shortcut", "Learn"), "<Alt>4 F1" },
  { NC_ ("shortcut", "Back"), "<Alt>Left" },

  { NC_ ("shortcut", "General") },
  { NC_ ("shortcut", "Main Menu"), "F10" },
  { NC_ ("shortcut", "Preferences"), "<Control>comma" },
  { NC_ ("shortcut", "Keyboard Shortcuts"), "<Control>question" },
  { NC_ ("shortcut", "Close the Window"), "<Control>w" },
  { NC_ ("shortcut", "Quit"), "<Control>q" },
};

static char *
describe_keys (const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);

  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
    {
      GdkModifierType modifiers;
      guint key;

      gtk_accelerator_parse (*accelerator, &key, &modifiers);
      g_free (*accelerator);
      *accelerator = gtk_accelerator_get_label (key, modifiers);
    }

  return g_strjoinv (", ", accelerators);
}

static GtkWidget *
make_row (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  GtkWidget *label = ck_compat_shortcut_label_new (keys);
  g_autofree char *description = describe_keys (keys);

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  ck_describe (row, description);

  return row;
}

void
ck_shortcuts_present (GtkWidget *window)
{
  AdwPreferencesGroup *group = NULL;
  GtkWidget *page;

  if (window == NULL)
    return;

  page = adw_preferences_page_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      const char *title = g_dpgettext2 (NULL, "shortcut", shortcuts[i].title);

      if (shortcuts[i].keys != NULL)
        {
          adw_preferences_group_add (group, make_row (title, shortcuts[i].keys));
          continue;
        }

      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
    }

  ck_dialog_present (window, page, _ ("Keyboard Shortcuts"), 520, 640);
}
