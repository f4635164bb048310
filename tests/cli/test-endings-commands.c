/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ck-test.h"

#define THREE_PIECES "B:WK32:BK1,K2\n"

typedef struct
{
  const char *endings; /* NULL for those of the build */
  const char *input;
  int status;
  const char *output;
  const char *message; /* a part of what is said on standard error; NULL if nothing is */
} Run;

static void
check (const char *arguments, Run run)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *line = g_strconcat (g_getenv ("CHECKERS_CLI"), "\t", arguments, NULL);
  g_auto (GStrv) words = g_strsplit (line, "\t", -1);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *output = NULL;
  g_autofree char *messages = NULL;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  if (run.endings != NULL)
    g_subprocess_launcher_setenv (launcher, "CHECKERS_ENDINGS", run.endings, TRUE);

  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) words, NULL);
  g_assert_true (
      g_subprocess_communicate_utf8 (process, run.input, NULL, &output, &messages, NULL));
  g_assert_cmpstr (output, ==, run.output);
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, run.status);

  if (run.message == NULL)
    g_assert_cmpstr (messages, ==, "");
  else
    g_assert_nonnull (strstr (messages, run.message));
}

static void
test_solve (void)
{
  check ("solve", (Run){ .input = THREE_PIECES "W:WK32:BK1,K2\r\nB:WK32:BK1\n\nB:W21-32:B1-12",
                         .output = "win\nloss\ndraw\n\nunknown\n" });
  check ("solve", (Run){ NULL, "nonsense\n" THREE_PIECES, 1, "\nwin\n", "Line 1" });
  check ("solve\t--variant\tpool", (Run){ .input = THREE_PIECES, .output = "unknown\n" });
  check ("solve", (Run){ "/nowhere", NULL, 1, "", "missing" });
}

static char *
build_two_pieces (void)
{
  char *path = g_build_filename (g_get_user_data_dir (), "endings.bin", NULL);
  g_autoptr (GSubprocess) process = NULL;

  ck_test_empty_home ();
  process = g_subprocess_new (0, NULL, g_getenv ("CHECKERS_BUILD_ENDINGS"), "2", path, NULL);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));

  return path;
}

static void
test_endings (void)
{
  g_autofree char *two = build_two_pieces ();
  g_autofree char *table =
      g_build_filename (g_get_user_data_dir (), "checkers", "endings", "2k0m-1k0m.bin", NULL);

  check ("endings", (Run){ two, .output = "2\n" });
  check ("solve", (Run){ two, THREE_PIECES, .output = "unknown\n" });
  check ("endings\t--pieces\t3", (Run){ two, .output = "3\n", .message = "100%" });
  check ("endings\t--pieces\t2", (Run){ two, .output = "3\n" });
  check ("solve", (Run){ two, THREE_PIECES, .output = "win\n" });

  g_assert_true (g_file_set_contents (table, "damage", -1, NULL));
  check ("solve", (Run){ two, THREE_PIECES, .output = "unknown\n", .message = "damaged" });
  check ("endings\t--pieces\t3", (Run){ two, .output = "3\n", .message = "damaged" });
  check ("solve", (Run){ two, THREE_PIECES, .output = "win\n" });

  check ("endings\t--remove", (Run){ two, .output = "2\n" });
  check ("endings\t--pieces\t7", (Run){ two, .status = 2, .output = "", .message = "7" });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/endings-commands/solve", test_solve);
  g_test_add_func ("/endings-commands/endings", test_endings);

  return ck_test_run_in_own_home ();
}
