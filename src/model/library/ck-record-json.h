/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ck-record.h"
#include "model/library/ck-json-scanner.h"

G_BEGIN_DECLS

/* The text is the object's own. Returns NULL unless the object is a whole, legal game. */
CkRecord *ck_record_from_json (JsonObject *object, GBytes *text);
GBytes *ck_record_to_json (const CkRecord *record);

G_END_DECLS
