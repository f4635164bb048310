/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/json/ck-json-scanner.h"
#include "game/ck-played-game.h"

G_BEGIN_DECLS

/* Of the files that hold games. */
#define CK_JSON_GAMES_VERSION 2

/* The text is the object's own. Returns NULL unless the object is a whole, legal game. */
CkDocument *ck_json_read_game (JsonObject *object, GBytes *text);
/* The same, of a value that has been scanned. */
CkDocument *ck_json_parse_game (CkJsonSpan value);
/* Of a game with a variant, a level or a reason that this build lacks: a stand-in, which has only
 * its id and the time at which it started. NULL for any other object. */
CkDocument *ck_json_read_later_game (JsonObject *object);

/* The main line of a played game. */
GBytes *ck_json_write_game (const CkDocument *document);

G_END_DECLS
