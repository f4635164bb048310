/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "library-fixture.h"
#include "model/collection/ck-collection.h"

#define ENTRY(dark) "[Black \"" dark "\"]\n1. 11-15  23-19 *\n\n"

/* Makes a call, in which AWAITED stands for the callback and its data, and waits for the result. */
#define AWAITED store_result, &result
#define AWAIT(call)                                                                                \
  g_clear_object (&result);                                                                        \
  call;                                                                                            \
  ck_test_wait_until (result != NULL)

/* A file in the home folder, with that text unless it is NULL. A size of -1 counts it. */
GFile *make_file (const char *name, const char *text, gssize size);
GBytes *read_file (GFile *file);
void assert_file (GFile *file, const char *text);

/* Asserts that it can be read whole. */
CkCollection *open_file (GFile *file, const char *encoding);
CkCollection *open_text (const char *text);

/* A game with one move, that player as Dark, and that comment. */
CkDocument *make_document (const char *dark, const char *comment);
/* The entries whose numbers are those digits. */
GPtrArray *pick (CkCollection *collection, const char *numbers);
/* Dark's names, separated by blanks. */
void assert_names (CkCollection *collection, const char *names);

/* The collection owns the item. */
CkGameItem *
put (CkCollection *collection, CkGameItem *replaced, const CkDocument *document, GError **error);
CkRemoval *remove_items (CkCollection *collection, GPtrArray *items, GError **error);
void restore (CkCollection *collection, CkRemoval *removal);
