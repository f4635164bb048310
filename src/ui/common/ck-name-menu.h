/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* An item for each name, and "No Name". Each activates the action with its name, or with "". */
GMenuModel *ck_name_menu_new (const char *const *names, const char *action);

G_END_DECLS
