/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ck-pdn-input.h"
#include "rules/ck-fen.h"

typedef struct
{
  const char *path;
  CkExit status;
} Replay;

static gboolean
print_row (CkPdnEntry *entry, gpointer user_data)
{
  Replay *replay = user_data;
  const CkPdnNode *last = entry->last;
  g_autofree char *fen = last != NULL ? ck_fen_to_string (&last->position) : g_strdup ("-");

  printf ("%u\t%s\t%u\t%s\n", entry->number, ck_pdn_status_to_string (entry->status),
          last != NULL ? last->ply : 0, fen);

  if (ck_check_entry (replay->path, entry) != CK_EXIT_OK)
    replay->status = CK_EXIT_BAD_INPUT;

  return TRUE;
}

CkExit
ck_command_replay (CkCall *call)
{
  Replay replay = { 0 };

  if (!ck_call_parse (call, NULL))
    return CK_EXIT_BAD_CALL;

  replay.path = call->operand;

  if (ck_for_each_entry (replay.path, print_row, &replay) != CK_EXIT_OK)
    return CK_EXIT_BAD_INPUT;

  return replay.status;
}
