/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ck-pdn-input.h"
#include "rules/ck-fen.h"

static void
print_entry (const CkCall *call, const CkPdnEntry *entry)
{
  const CkNode *last = ck_document_get_last_part (entry->document)->last;
  g_autofree char *fen = last != NULL ? ck_fen_to_string (&last->position) : g_strdup ("-");

  printf ("%u\t%s\t%u\t%s", entry->number, ck_pdn_status_to_string (entry->status),
          ck_document_count_plies (entry->document), fen);

  if (call->takes_any_variant)
    printf ("\t%s",
            entry->status != CK_PDN_OTHER_VARIANT ? ck_variant_to_nick (entry->variant) : "-");

  putchar ('\n');
}

CkExit
ck_command_replay (CkCall *call)
{
  return ck_print_entries (call, print_entry);
}
