/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/library/ck-query.h"

G_BEGIN_DECLS

#define CK_TYPE_BROWSER (ck_browser_get_type ())

/* A GListModel of the CkGameItems that answer a query. It searches and sorts off the main thread,
 * and shows the last answer meanwhile.
 *
 * Signal "settled": the list has caught up with the games and the query. */
G_DECLARE_FINAL_TYPE (CkBrowser, ck_browser, CK, BROWSER, GObject)

CkBrowser *ck_browser_new (void);

/* The array must not change afterwards. It is NULL until it is set. */
void ck_browser_set_games (CkBrowser *self, GPtrArray *games);
GPtrArray *ck_browser_get_games (CkBrowser *self);
void ck_browser_set_query (CkBrowser *self, const CkQuery *query);
const CkQuery *ck_browser_get_query (CkBrowser *self);
gboolean ck_browser_is_settled (CkBrowser *self);

/* The items of the list, in an array that never changes. */
GPtrArray *ck_browser_get_found (CkBrowser *self);

G_END_DECLS
