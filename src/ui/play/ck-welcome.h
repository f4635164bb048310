/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ck-session.h"

G_BEGIN_DECLS

/* What the first start shows beside the board. Where the speakers of the user's language mostly
 * play other rules than English, it offers those. The caller owns it. */
GtkWidget *ck_welcome_new (CkSession *session);

G_END_DECLS
