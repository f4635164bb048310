/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ck-pdn-input.h"
#include "rules/pdn/ck-pdn-writer.h"

static void
print_entry (const CkPdnEntry *entry)
{
  g_autofree char *text = entry->status == CK_PDN_OK ? ck_pdn_entry_to_string (entry) : NULL;

  if (text != NULL)
    fputs (text, stdout);
}

CkExit
ck_command_convert (CkCall *call)
{
  if (!ck_call_parse (call, NULL))
    return CK_EXIT_BAD_CALL;

  return ck_print_entries (call->operand, print_entry);
}
