/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "tools/book/ck-book-maker.h"

#define MAX_JOBS 256
#define ROUNDS_PER_REPORT 5

static int
fail (const char *message)
{
  g_printerr ("make-book: %s\n", message);

  return EXIT_FAILURE;
}

/* The file is written at every report, so that a run that is stopped leaves a smaller book. */
static gboolean
report (const CkBookMaker *maker, const char *path, GError **error)
{
  const CkBookProgress *progress = ck_book_maker_get_progress (maker);
  g_autoptr (GBytes) bytes = ck_book_maker_write (maker);
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  g_printerr ("%u positions in %" G_GSIZE_FORMAT " bytes; %u searches of %.0f million nodes in "
              "all, the last of %" G_GUINT64_FORMAT "\n",
              progress->n_positions, length, progress->n_searches, (double) progress->nodes / 1e6,
              progress->last_nodes);

  return g_file_set_contents (path, data, (gssize) length, error);
}

int
main (int argc, char **argv)
{
  int seed = 1;
  int n_positions = 20000;
  int nodes = 100000;
  int n_jobs = 1;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Of the small differences between searches (1)", "N" },
    { "positions", 0, 0, G_OPTION_ARG_INT, &n_positions, "Stop with at least this many (20000)",
      "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes,
      "Of a ballot's search; the others are in proportion (100000)", "N" },
    { "jobs", 0, 0, G_OPTION_ARG_INT, &n_jobs, "Searches at a time; the book is the same (1)",
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE");
  g_autoptr (CkEndings) endings = NULL;
  g_autoptr (CkBookMaker) maker = NULL;
  g_autoptr (GError) error = NULL;
  gboolean is_last = FALSE;

  g_option_context_set_summary (context, "Makes the opening book by drop-out expansion.");
  g_option_context_add_main_entries (context, options, NULL);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    return fail (error->message);
  if (argc != 2)
    return fail ("Name the one file to write");
  if (n_positions < 1 || nodes < 1)
    return fail ("--positions and --nodes must be at least 1");
  if (n_jobs < 1 || n_jobs > MAX_JOBS)
    return fail ("--jobs must be from 1 to " G_STRINGIFY (MAX_JOBS));

  endings = ck_endings_open (NULL, &error);
  if (endings == NULL)
    return fail (error->message);

  maker = ck_book_maker_new (endings, (guint32) seed, (guint64) nodes, (guint) n_jobs);

  for (int round = 1; !is_last; round++)
    {
      is_last = !ck_book_maker_expand (maker) ||
                ck_book_maker_get_progress (maker)->n_positions >= (guint) n_positions;

      if ((is_last || round % ROUNDS_PER_REPORT == 1) && !report (maker, argv[1], &error))
        return fail (error->message);
    }

  return EXIT_SUCCESS;
}
