/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CK_TYPE_STEP_BUTTONS (ck_step_buttons_get_type ())

/* Buttons for the actions of ck_move_list_add_actions (). */
G_DECLARE_FINAL_TYPE (CkStepButtons, ck_step_buttons, CK, STEP_BUTTONS, GtkBox)

G_END_DECLS
