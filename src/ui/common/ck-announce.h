/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Has screen readers say the text, unless the widget is hidden. Texts that are announced together
 * are joined, so that none cuts another short. */
void ck_announce (GtkWidget *from, const char *text);

/* Sets the accessible description, and keeps it for when an announcement has borrowed its place. */
void ck_describe (GtkWidget *widget, const char *text);

/* A handler for "notify::tooltip-text", since a template cannot bind an accessible property. */
void ck_name_by_tooltip (GtkWidget *widget);

#define CK_TYPE_ANNOUNCER (ck_announcer_get_type ())

/* An unseen status that holds the last announcement. It wraps the window's content. */
G_DECLARE_FINAL_TYPE (CkAnnouncer, ck_announcer, CK, ANNOUNCER, AdwBin)

G_END_DECLS
