/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/json/ck-json-scanner.h"
#include "game/ck-played-game.h"

G_BEGIN_DECLS

/* The text is the object's own. Returns NULL unless the object is a whole, legal game. */
CkDocument *ck_json_read_game (JsonObject *object, GBytes *text);
/* The same, of a value that has been scanned. */
CkDocument *ck_json_parse_game (CkJsonSpan value);
/* The main line of a played game. */
GBytes *ck_json_write_game (const CkDocument *document);

G_END_DECLS
