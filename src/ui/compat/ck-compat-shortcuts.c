/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/compat/ck-compat.h"

#include <glib/gi18n.h>

static const char *
get_title (const CkShortcut *shortcut)
{
  return g_dpgettext2 (NULL, "shortcut", shortcut->title);
}

#if ADW_CHECK_VERSION(1, 8, 0)

void
ck_compat_show_shortcuts (GtkWindow *parent, const CkShortcut *shortcuts, guint n_shortcuts)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();

  for (guint i = 0; i < n_shortcuts;)
    {
      AdwShortcutsSection *section = adw_shortcuts_section_new (get_title (&shortcuts[i]));

      for (i++; i < n_shortcuts && shortcuts[i].keys != NULL; i++)
        adw_shortcuts_section_add (
            section, adw_shortcuts_item_new (get_title (&shortcuts[i]), shortcuts[i].keys));

      adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
    }

  adw_dialog_present (dialog, GTK_WIDGET (parent));
}

#else

/* Rows in a plain dialog: GtkShortcutsWindow neither wraps nor scrolls, and so fits no phone. */

static GtkWidget *
new_key_label (const char *keys)
{
  /* GTK 4.18 deprecated it before libadwaita had the successor. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_shortcut_label_new (keys);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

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
  GtkWidget *label = new_key_label (keys);
  g_autofree char *description = describe_keys (keys);

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);

  return row;
}

void
ck_compat_show_shortcuts (GtkWindow *parent, const CkShortcut *shortcuts, guint n_shortcuts)
{
  GtkWidget *page = adw_preferences_page_new ();

  for (guint i = 0; i < n_shortcuts;)
    {
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", get_title (&shortcuts[i]), NULL);

      for (i++; i < n_shortcuts && shortcuts[i].keys != NULL; i++)
        adw_preferences_group_add (group, make_row (get_title (&shortcuts[i]), shortcuts[i].keys));

      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
    }

  ck_compat_present_dialog (parent, page, _ ("Keyboard Shortcuts"), 520, 640);
}

#endif
