/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/ck-command.h"
#include "formats/pdn/ck-pdn-reader.h"

G_BEGIN_DECLS

/* The file that a command reads. */
typedef struct
{
  const char *path; /* "-" is standard input */
  char *encoding;   /* or NULL */
  CkPdnPolicy policy;
} CkInput;

/* As ck_call_parse (), for a command whose operand is a file. It adds the option --encoding. */
gboolean ck_input_parse_call (CkInput *input, CkCall *call, const GOptionEntry *options);
void ck_input_clear (CkInput *input);

/* Returns FALSE to stop the reading. */
typedef gboolean (*CkEntryFunc) (CkPdnEntry *entry, gpointer user_data);

/* Gives every entry, good or bad, to the function. It is wrong input, with a message, if the file
 * cannot be read as PDN. */
CkExit ck_input_for_each_entry (const CkInput *input, CkEntryFunc func, gpointer user_data);

/* Says what is amiss with an entry, and where. Returns CK_EXIT_BAD_INPUT if the entry is bad. */
CkExit ck_input_check_entry (const CkInput *input, const CkPdnEntry *entry);

/* All of that, for a command without options of its own that prints something of each entry. */
typedef void (*CkPrintFunc) (const CkCall *call, const CkPdnEntry *entry);
CkExit ck_print_entries (CkCall *call, CkPrintFunc print);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkInput, ck_input_clear)

G_END_DECLS
