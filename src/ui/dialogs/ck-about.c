/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ck-about.h"

#include <glib/gi18n.h>

#include "ui/compat/ck-compat.h"

void
ck_about_present (GtkWidget *window)
{
  if (window == NULL || ck_compat_has_dialog (GTK_WINDOW (window)))
    return;

  /* clang-format off */
  ck_compat_show_about (GTK_WINDOW (window),
                        "application-name", _ ("Checkers"),
                        "application-icon", APP_ID,
                        "version", PACKAGE_VERSION,
                        "developer-name", _ ("The Checkers developers"),
                        "license-type", GTK_LICENSE_GPL_3_0,
                        "comments", _ ("English draughts, against the computer or a friend. The three-move openings are those of the American Checker Federation."),
                        /* Translators: say who or what made this translation */
                        "translator-credits", _ ("translator-credits"),
                        NULL);
  /* clang-format on */
}
