/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_NAME_ROW (ck_name_row_get_type ())

/* For a name that is typed, or picked from those that were given before. */
G_DECLARE_FINAL_TYPE (CkNameRow, ck_name_row, CK, NAME_ROW, AdwEntryRow)

/* A typed name that is one of the known ones takes its spelling. */
void ck_name_row_offer (CkNameRow *self, const char *const *offered, const char *const *known);

/* As CkOptions holds it. */
const char *ck_name_row_get_name (CkNameRow *self);
void ck_name_row_set_name (CkNameRow *self, const char *name);

G_END_DECLS
