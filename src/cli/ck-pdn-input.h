/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/ck-command.h"
#include "rules/pdn/ck-pdn-entry.h"

G_BEGIN_DECLS

/* Returns FALSE to stop the reading. */
typedef gboolean (*CkEntryFunc) (CkPdnEntry *entry, gpointer user_data);

/* Gives every entry of a file, good or bad, to the function; "-" is standard input. It is wrong
 * input, with a message, if the file cannot be read as PDN. */
CkExit ck_for_each_entry (const char *path, CkEntryFunc func, gpointer user_data);

/* If the entry is bad, says where and why and returns CK_EXIT_BAD_INPUT. */
CkExit ck_check_entry (const char *path, const CkPdnEntry *entry);

/* Both of those, for a command that prints something of each entry. */
typedef void (*CkPrintFunc) (const CkPdnEntry *entry);
CkExit ck_print_entries (const char *path, CkPrintFunc print);

G_END_DECLS
