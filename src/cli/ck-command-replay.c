/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ck-pdn-input.h"
#include "rules/ck-fen.h"

static void
print_entry (const CkPdnEntry *entry)
{
  const CkPdnNode *last = entry->last;
  g_autofree char *fen = last != NULL ? ck_fen_to_string (&last->position) : g_strdup ("-");

  printf ("%u\t%s\t%u\t%s\n", entry->number, ck_pdn_status_to_string (entry->status),
          last != NULL ? last->ply : 0, fen);
}

CkExit
ck_command_replay (CkCall *call)
{
  if (!ck_call_parse (call, NULL))
    return CK_EXIT_BAD_CALL;

  return ck_print_entries (call->operand, print_entry);
}
