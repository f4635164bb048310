/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_CONFETTI (ck_confetti_get_type ())

/* A moment's shower over whatever lies below it. It takes no input, and with animations off it
 * shows nothing. */
G_DECLARE_FINAL_TYPE (CkConfetti, ck_confetti, CK, CONFETTI, GtkWidget)

void ck_confetti_throw (CkConfetti *self);
void ck_confetti_clear (CkConfetti *self);

G_END_DECLS
