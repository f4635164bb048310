/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ck-pdn-input.h"
#include "game/ck-position-index.h"
#include "rules/ck-fen.h"

typedef struct
{
  const CkInput *input;
  CkPosition positions[CK_N_VARIANTS]; /* the one that is asked for, under each rule set */
  gboolean has_position[CK_N_VARIANTS];
  GArray *continuations;
  CkExit status;
} Exploration;

/* There is only one question, so no entry need be kept for another. */
static gboolean
count_entry (CkPdnEntry *entry, gpointer user_data)
{
  Exploration *exploration = user_data;
  g_autoptr (CkPositionIndex) index = ck_position_index_new ();

  if (ck_input_check_entry (exploration->input, entry) == CK_EXIT_OK)
    ck_position_index_add (index, entry->number, entry->document);
  else
    exploration->status = CK_EXIT_BAD_INPUT;

  if (exploration->has_position[entry->variant])
    ck_position_index_search (index, &exploration->positions[entry->variant],
                              exploration->continuations, NULL);

  return TRUE;
}

static void
print_continuation (const CkContinuation *continuation)
{
  const CkResults *results = &continuation->results;
  g_autofree char *move = ck_move_to_string (continuation->move);

  printf ("%s\t%u\t%u\t%u\t%u\n", move, results->n_games, results->n_won[CK_SIDE_DARK],
          results->n_drawn, results->n_won[CK_SIDE_LIGHT]);
}

/* With any rule set, a FEN is asked of those in which it is a position. */
static gboolean
find_positions (Exploration *exploration, const CkCall *call, const char *fen, GError **error)
{
  gboolean is_found = FALSE;

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    {
      CkPosition *position = &exploration->positions[variant];

      *position = ck_position_initial (variant);
      exploration->has_position[variant] =
          (call->takes_any_variant || variant == call->variant) &&
          (fen == NULL ||
           ck_fen_parse (variant, fen, position, variant == call->variant ? error : NULL));
      is_found |= exploration->has_position[variant];
    }

  return is_found;
}

CkExit
ck_command_explore (CkCall *call)
{
  g_autofree char *fen = NULL;
  const GOptionEntry options[] = {
    { "fen", 0, 0, G_OPTION_ARG_STRING, &fen, N_ ("Start from this position"), "FEN" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (CkInput) input = { 0 };
  g_autoptr (GArray) continuations = g_array_new (FALSE, FALSE, sizeof (CkContinuation));
  g_autoptr (GError) error = NULL;
  Exploration exploration = { &input, .continuations = continuations };
  CkExit status;

  if (!ck_input_parse_call (&input, call, options))
    return CK_EXIT_BAD_CALL;

  if (!find_positions (&exploration, call, fen, &error))
    return ck_complain ("%s", error->message);

  status = ck_input_for_each_entry (&input, count_entry, &exploration);

  for (guint i = 0; i < continuations->len; i++)
    print_continuation (&g_array_index (continuations, CkContinuation, i));

  return status != CK_EXIT_OK ? status : exploration.status;
}
