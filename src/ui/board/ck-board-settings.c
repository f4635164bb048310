/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/ck-board-settings.h"

#include <adwaita.h>

struct _CkBoardSettings
{
  GObject parent_instance;

  const CkTheme *theme;
  gboolean show_numbers;
  gboolean plays_sounds;
};

G_DEFINE_FINAL_TYPE (CkBoardSettings, ck_board_settings, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (CkBoardSettings *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_settings_changed (CkBoardSettings *self, const char *key, GSettings *settings)
{
  g_autofree char *nick = g_settings_get_string (settings, "board-theme");

  self->theme = ck_theme_find (nick);
  self->show_numbers = g_settings_get_boolean (settings, "show-numbers");
  self->plays_sounds = g_settings_get_boolean (settings, "sound");
  emit_changed (self);
}

static void
ck_board_settings_class_init (CkBoardSettingsClass *klass)
{
  changed_signal = g_signal_new ("changed", CK_TYPE_BOARD_SETTINGS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ck_board_settings_init (CkBoardSettings *self)
{
  self->theme = ck_theme_find (NULL);

  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

CkBoardSettings *
ck_board_settings_get_default (void)
{
  static CkBoardSettings *instance;

  if (instance == NULL)
    instance = g_object_new (CK_TYPE_BOARD_SETTINGS, NULL);

  return instance;
}

void
ck_board_settings_follow (CkBoardSettings *self, GSettings *settings)
{
  static const char *const signals[] = { "changed::board-theme", "changed::show-numbers",
                                         "changed::sound" };

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (settings, signals[i], G_CALLBACK (on_settings_changed), self,
                             G_CONNECT_SWAPPED);

  on_settings_changed (self, NULL, settings);
}

const CkTheme *
ck_board_settings_get_theme (CkBoardSettings *self)
{
  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    return ck_theme_find ("high-contrast");

  return self->theme;
}

gboolean
ck_board_settings_get_show_numbers (CkBoardSettings *self)
{
  return self->show_numbers;
}

void
ck_board_settings_play_sound (CkBoardSettings *self, CkSound sound)
{
  if (self->plays_sounds)
    ck_sound_player_play (sound);
}
