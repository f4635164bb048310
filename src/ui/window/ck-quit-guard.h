/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/study/ck-desk.h"

G_BEGIN_DECLS

#define CK_TYPE_QUIT_GUARD (ck_quit_guard_get_type ())

/* Keeps a window open while closing it would lose games. */
G_DECLARE_FINAL_TYPE (CkQuitGuard, ck_quit_guard, CK, QUIT_GUARD, GObject)

CkQuitGuard *ck_quit_guard_new (AdwApplicationWindow *window, CkDesk *desk);

/* If it does not, it sees to the rest: it quits as soon as the games are saved, and asks the user
 * what to do if they cannot be. */
gboolean ck_quit_guard_allows (CkQuitGuard *self);

G_END_DECLS
