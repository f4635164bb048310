/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Real files, each NAME.pdn beside the rows of NAME.expected.tsv. They state no licence, so they
 * are kept outside the project. */

#include "ck-pdn-test.h"
#include "rules/ck-fen.h"

/* The name of such a file has that of its rule set. */
static void
check_other (const char *path, const CkPdnEntry *entry)
{
  g_autofree char *name = g_path_get_basename (path);

  g_assert_cmpstr (entry->cause, ==, NULL);
  g_assert_nonnull (strstr (name, ck_variant_to_nick (entry->variant)));
  ck_pdn_test_assert_round_trip (entry);
}

static void
check_sample (const char *path)
{
  g_autofree char *stem = g_strndup (path, strlen (path) - strlen (".pdn"));
  g_autofree char *rows_path = g_strconcat (stem, ".expected.tsv", NULL);
  g_autoptr (GBytes) bytes = ck_pdn_test_load (path);
  g_autoptr (GBytes) expected = ck_pdn_test_load (rows_path);
  g_auto (GStrv) rows = g_strsplit (g_bytes_get_data (expected, NULL), "\n", -1);
  g_autoptr (GPtrArray) entries =
      ck_pdn_test_read_bytes (bytes, (CkPdnPolicy){ CK_PDN_SCOPE_CLASSIC });
  g_autoptr (GPtrArray) of_any = ck_pdn_test_read_bytes (bytes, (CkPdnPolicy){ CK_PDN_SCOPE_ANY });

  g_test_message ("%s", path);
  g_assert_cmpuint (of_any->len, ==, entries->len);
  g_assert_cmpuint (entries->len, ==, g_strv_length (rows) - 1);

  for (guint i = 0; i < entries->len; i++)
    {
      const CkPdnEntry *entry = entries->pdata[i];
      const CkGame *game = entry->document->game;
      g_autofree char *fen = game != NULL ? ck_fen_to_string (ck_game_get_position (game)) : NULL;
      g_autofree char *row =
          g_strdup_printf ("%u\t%s\t%u\t%s", entry->number, ck_pdn_status_to_string (entry->status),
                           game != NULL ? ck_game_get_length (game) : 0, fen != NULL ? fen : "-");

      g_assert_cmpstr (row, ==, rows[i]);

      if (game != NULL)
        ck_pdn_test_assert_round_trip (entry);

      if (entry->status == CK_PDN_OTHER_VARIANT)
        check_other (path, of_any->pdata[i]);
      else
        g_assert_cmpuint (ck_pdn_entry_hash (of_any->pdata[i]), ==, ck_pdn_entry_hash (entry));
    }
}

static void
test_samples (void)
{
  const char *chosen = g_getenv ("CHECKERS_PDN_SAMPLES");
  const char *folder =
      chosen != NULL ? chosen : g_test_get_filename (G_TEST_DIST, "../../shared/pdn", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_samples = 0;

  if (dir == NULL && chosen == NULL)
    {
      g_test_skip ("No real PDN files: put them in ../shared/pdn, or set CHECKERS_PDN_SAMPLES");
      return;
    }

  g_assert_nonnull (dir);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".pdn"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        check_sample (path);
        n_samples++;
      }

  g_assert_cmpuint (n_samples, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pdn/samples", test_samples);

  return g_test_run ();
}
