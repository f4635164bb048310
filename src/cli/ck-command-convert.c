/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ck-pdn-input.h"
#include "formats/pdn/ck-pdn-writer.h"

static void
print_entry (const CkCall *call, const CkPdnEntry *entry)
{
  g_autofree char *text = entry->status == CK_PDN_OK ? ck_pdn_write (entry->document) : NULL;

  if (text != NULL)
    fputs (text, stdout);
}

CkExit
ck_command_convert (CkCall *call)
{
  return ck_print_entries (call, print_entry);
}
