/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ck-command.h"
#include "rules/ck-fen.h"
#include "rules/ck-movegen.h"

/* Only there to bound the stack: from the usual start, half of this would take years. */
#define MAX_DEPTH 64

CkExit
ck_command_perft (CkCall *call)
{
  g_autofree char *fen = NULL;
  const GOptionEntry options[] = {
    { "fen", 0, 0, G_OPTION_ARG_STRING, &fen, N_ ("Start from this position"), "FEN" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  CkPosition position;
  guint64 depth;

  if (!ck_call_parse (call, options) ||
      !ck_call_parse_number (call, call->operand, 0, MAX_DEPTH, &depth))
    return CK_EXIT_BAD_CALL;

  position = ck_position_initial (call->variant);
  if (fen != NULL && !ck_fen_parse (call->variant, fen, &position, &error))
    return ck_complain ("%s", error->message);

  printf ("%" G_GUINT64_FORMAT "\n", ck_perft (&position, (int) depth));

  return CK_EXIT_OK;
}
