/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "ui/ck-application.h"
#include "ui/sound/ck-sound-player.h"

int
main (int argc, char **argv)
{
  g_autoptr (CkApplication) application = NULL;

  ck_sound_player_prepare_process ();
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Checkers"));

  application = ck_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
