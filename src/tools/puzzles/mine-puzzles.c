/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "tools/puzzles/ck-miner.h"

#define DEALS_PER_REPORT 1000000
#define GAMES_PER_REPORT 500

typedef struct
{
  const char *noun;
  void (*try_one) (CkMiner *miner);
  gboolean (*is_needed) (const CkStock *stock);
  int most_tries;
  int tries_per_report;
} Source;

static int
fail (const char *message)
{
  g_printerr ("mine-puzzles: %s\n", message);

  return EXIT_FAILURE;
}

static gboolean
lacks_rarity (const CkStock *stock)
{
  for (CkRarity rarity = 0; rarity < CK_N_RARITIES; rarity++)
    if (ck_stock_lacks (stock, rarity))
      return TRUE;

  return FALSE;
}

static gboolean
has_room (const CkStock *stock)
{
  return !ck_stock_is_full_up_to (stock, CK_N_GRADES);
}

static void
report (const CkStock *stock, const Source *source, int n_tries)
{
  g_printerr ("%d %s; by grade:", n_tries, source->noun);
  for (int grade = 1; grade <= CK_N_GRADES; grade++)
    g_printerr (" %u", ck_stock_count_grade (stock, grade));
  for (CkRarity rarity = 0; rarity < CK_N_RARITIES; rarity++)
    g_printerr (", %s %u", ck_rarity_get_name (rarity), ck_stock_count_rarity (stock, rarity));
  g_printerr ("\n");
}

/* The file is written at every report, so that a run that is stopped keeps what it found. */
static gboolean
mine (CkMiner *miner, CkStock *stock, const Source *source, const char *path, GError **error)
{
  for (int n_tries = 0;; n_tries++)
    {
      gboolean is_done = n_tries == source->most_tries || !source->is_needed (stock);

      if (is_done || n_tries % source->tries_per_report == 0)
        {
          g_autofree char *pdn = ck_stock_to_pdn (stock);

          report (stock, source, n_tries);
          if (!g_file_set_contents (path, pdn, -1, error))
            return FALSE;
        }

      if (is_done)
        return TRUE;

      source->try_one (miner);
    }
}

static gboolean
keep_puzzles (CkStock *stock, const char *path, GError **error)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, error) && ck_stock_add_pdn (stock, text, error);
}

int
main (int argc, char **argv)
{
  Source deals = { "deals", ck_miner_deal, lacks_rarity, 0, DEALS_PER_REPORT };
  Source games = { "games", ck_miner_play_game, has_room, 20000, GAMES_PER_REPORT };
  CkVariant variant = CK_VARIANT_ENGLISH;
  int seed = 1;
  int per_grade = 235;
  int per_rarity = 45;
  int per_solved = 65;
  int nodes = 600000;
  g_autofree char *keep = NULL;
  g_autofree char *nick = NULL;
  const GOptionEntry options[] = {
    { "variant", 0, 0, G_OPTION_ARG_STRING, &nick, "The rule set (english)", "NICK" },
    { "keep", 0, 0, G_OPTION_ARG_FILENAME, &keep, "Start with all of its puzzles", "FILE" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Of the deals and the games (1)", "N" },
    { "deals", 0, 0, G_OPTION_ARG_INT, &deals.most_tries,
      "The most random positions to try for the rare kinds (0)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &games.most_tries, "The most games to play (20000)", "N" },
    { "per-grade", 0, 0, G_OPTION_ARG_INT, &per_grade, "Puzzles of each grade (235)", "N" },
    { "per-rarity", 0, 0, G_OPTION_ARG_INT, &per_rarity, "Puzzles of each rare kind (45)", "N" },
    { "per-solved", 0, 0, G_OPTION_ARG_INT, &per_solved, "Endings of four pieces, and of five (65)",
      "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Of each verifying search (600000)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE");
  g_autoptr (CkEndings) endings = NULL;
  g_autoptr (CkStock) stock = NULL;
  g_autoptr (CkMiner) miner = NULL;
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (
      context, "Mines puzzles from random positions and the engine's own games, as PDN.");
  g_option_context_add_main_entries (context, options, NULL);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    return fail (error->message);
  if (argc != 2)
    return fail ("Name the one file to write");
  if (per_grade < 1 || nodes < 1)
    return fail ("--per-grade and --nodes must be at least 1");
  if (deals.most_tries < 0 || games.most_tries < 0 || per_rarity < 0 || per_solved < 0)
    return fail ("--deals, --games, --per-rarity and --per-solved must be at least 0");
  if (nick != NULL && (!ck_variant_from_nick (nick, &variant) ||
                       ck_variant_get_rules (variant)->may_decline_capture))
    return fail ("--variant must name a rule set in which captures are compulsory");

  endings = ck_endings_open (NULL, &error);
  if (endings == NULL)
    return fail (error->message);

  stock = ck_stock_new (variant, (CkQuotas){ per_grade, per_rarity, per_solved });
  miner = ck_miner_new (stock, endings, (guint32) seed, (guint64) nodes);

  if ((keep != NULL && !keep_puzzles (stock, keep, &error)) ||
      !mine (miner, stock, &deals, argv[1], &error) ||
      !mine (miner, stock, &games, argv[1], &error))
    return fail (error->message);

  return EXIT_SUCCESS;
}
