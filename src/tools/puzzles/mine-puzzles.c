/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "formats/pdn/ck-pdn-reader.h"
#include "tools/puzzles/ck-label.h"
#include "tools/puzzles/ck-miner.h"

#define GAMES_PER_REPORT 200

static int
fail (const char *message)
{
  g_printerr ("mine-puzzles: %s\n", message);

  return EXIT_FAILURE;
}

/* The file is written at every report, so that a run that is stopped keeps what it found. */
static gboolean
report (CkMiner *miner, int n_games, const char *path, GError **error)
{
  g_autofree char *pdn = ck_miner_to_pdn (miner);

  g_printerr ("%d games; puzzles by grade:", n_games);
  for (int grade = 1; grade <= CK_N_GRADES; grade++)
    g_printerr (" %u", ck_miner_count (miner, grade));
  g_printerr ("\n");

  return g_file_set_contents (path, pdn, -1, error);
}

static gboolean
keep_puzzles (CkMiner *miner, const char *path, GError **error)
{
  g_autoptr (CkPdnReader) reader = NULL;
  g_autofree char *text = NULL;
  CkPdnEntry *entry;

  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;

  reader = ck_pdn_reader_new_for_text (text);

  while ((entry = ck_pdn_reader_next (reader, error)) != NULL)
    {
      if (entry->document->game == NULL ||
          !ck_miner_verify (miner, ck_game_get_start (entry->document->game)))
        g_printerr ("Dropped puzzle %u\n", entry->number);

      ck_pdn_entry_unref (entry);
    }

  return *error == NULL;
}

int
main (int argc, char **argv)
{
  int seed = 1;
  int most_games = 20000;
  int n_deals = 0;
  int per_grade = 80;
  int nodes = 600000;
  g_autofree char *keep = NULL;
  const GOptionEntry options[] = {
    { "keep", 0, 0, G_OPTION_ARG_FILENAME, &keep, "Start with those of its puzzles that still hold",
      "FILE" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Of the games (1)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &most_games, "Stop after this many games (20000)", "N" },
    { "deals", 0, 0, G_OPTION_ARG_INT, &n_deals, "Random positions to try for plain puzzles (0)",
      "N" },
    { "per-grade", 0, 0, G_OPTION_ARG_INT, &per_grade, "Puzzles of each grade (80)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Of each verifying search (600000)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE");
  g_autoptr (CkEndings) endings = NULL;
  g_autoptr (CkMiner) miner = NULL;
  g_autoptr (GError) error = NULL;
  gboolean is_last = FALSE;

  g_option_context_set_summary (context, "Mines puzzles from the engine's own games, as PDN.");
  g_option_context_add_main_entries (context, options, NULL);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    return fail (error->message);
  if (argc != 2)
    return fail ("Name the one file to write");
  if (most_games < 1 || per_grade < 1 || nodes < 1)
    return fail ("--games, --per-grade and --nodes must be at least 1");

  endings = ck_endings_open (NULL, &error);
  if (endings == NULL)
    return fail (error->message);

  miner = ck_miner_new (endings, (guint32) seed, (guint) per_grade, (guint64) nodes);

  if (keep != NULL && !keep_puzzles (miner, keep, &error))
    return fail (error->message);

  for (int i = 0; i < n_deals; i++)
    ck_miner_deal (miner);

  for (int n_games = 1; !is_last; n_games++)
    {
      ck_miner_play_game (miner);
      is_last = n_games == most_games || ck_miner_is_full (miner);

      if ((is_last || n_games % GAMES_PER_REPORT == 0) && !report (miner, n_games, argv[1], &error))
        return fail (error->message);
    }

  return EXIT_SUCCESS;
}
