/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/book/ck-book.h"
#include "engine/ck-request.h"
#include "rules/ck-game.h"

G_BEGIN_DECLS

/* Picks one of the book's best moves for Master. Returns FALSE where the search that the request
 * allows should know as much, or if it was cancelled. */
gboolean ck_book_choose (const CkBook *book,
                         const CkGame *game,
                         const CkRequest *request,
                         GRand *rand,
                         CkLine *line);

G_END_DECLS
