/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_MESSAGE_BAR (ck_message_bar_get_type ())

/* AdwBanner, or GtkInfoBar before libadwaita 1.4. Either is made for the first message.
 *
 * Property "text": plain. The bar is out of sight while that is empty.
 * Signal "dismissed": its button was pressed. */
G_DECLARE_FINAL_TYPE (CkMessageBar, ck_message_bar, CK, MESSAGE_BAR, AdwBin)

const char *ck_message_bar_get_text (CkMessageBar *self);
void ck_message_bar_set_text (CkMessageBar *self, const char *text);

G_END_DECLS
