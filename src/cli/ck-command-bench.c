/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ck-command.h"
#include "engine/ck-engine.h"
#include "rules/ck-fen.h"

#define DEPTH 24

/* From the opening to the ending. */
static const char *const positions[] = {
  "B:W21-32:B1-12",
  "B:W17,19,21,22,25,26,27,28,29,30,31,32:B1,2,3,5,6,7,8,9,10,11,12,15",
  "W:W18,20,21,23,24,26,27,28,30,32:B1,2,3,6,7,9,11,12,13,16",
  "B:W13,17,19,21,22,23,26:B1,2,6,9,10,12,14",
  "W:WK2,19,20,23,31:B8,11,12,13,K30",
  "B:W30,K31,K32:B21,K22,K23,K28",
};

/* It searches without the ending tables, so that the count is the same wherever it runs. */
CkExit
ck_command_bench (CkCall *call)
{
  g_autoptr (CkEngine) engine = ck_engine_new (NULL, 0);
  g_autofree char *threads_text = NULL;
  const GOptionEntry options[] = {
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads_text, N_ ("Let Master search on N threads"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  CkRequest request = { .depth = DEPTH };
  gint64 start_usec = g_get_monotonic_time ();
  guint64 nodes = 0;
  gint64 time_usec;

  if (!ck_call_parse (call, options) ||
      !ck_call_parse_threads (call, threads_text, &request.threads))
    return CK_EXIT_BAD_CALL;

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      g_autoptr (CkGame) game = NULL;
      g_autoptr (GError) error = NULL;
      CkPosition position;
      CkLine line;

      if (!ck_fen_parse (CK_VARIANT_ENGLISH, positions[i], &position, &error))
        return ck_complain ("%s", error->message);

      game = ck_game_new (&position);
      if (ck_engine_analyse (engine, game, &request, &line, 1) > 0)
        nodes += line.nodes;
    }

  time_usec = MAX (g_get_monotonic_time () - start_usec, 1);

  printf ("nodes %" G_GUINT64_FORMAT "\n", nodes);
  printf ("time %" G_GINT64_FORMAT " ms\n", time_usec / G_TIME_SPAN_MILLISECOND);
  printf ("speed %" G_GUINT64_FORMAT " nodes/s\n", nodes * G_USEC_PER_SEC / time_usec);

  return CK_EXIT_OK;
}
