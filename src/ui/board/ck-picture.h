/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/ck-position.h"

G_BEGIN_DECLS

/* Asks where, and saves a picture of the position as PNG, in the look that boards have now. */
void ck_picture_save (GtkWidget *from, const CkPosition *position, CkSide bottom);

G_END_DECLS
