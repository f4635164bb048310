/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/match/ck-outsider.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <sys/socket.h>

#include "rules/ck-fen.h"

/* How much longer than its move time a program may stay silent. */
#define PATIENCE_SEC 120

struct _CkOutsider
{
  GSubprocess *process;
  GPid pid;
  GSocketConnection *connection;
  GDataInputStream *answers;
};

/* A pair of sockets stands in for two pipes, because reading a socket can time out. */
CkOutsider *
ck_outsider_start (const char *command, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GSocket) our_end = NULL;
  g_auto (GStrv) arguments = NULL;
  CkOutsider *outsider;
  const char *pid_text;
  int ends[2];

  if (!g_shell_parse_argv (command, NULL, &arguments, error))
    return NULL;

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
      return NULL;
    }

  g_subprocess_launcher_take_stdin_fd (launcher, ends[1]);
  g_subprocess_launcher_take_stdout_fd (launcher, fcntl (ends[1], F_DUPFD_CLOEXEC, 0));

  our_end = g_socket_new_from_fd (ends[0], error);
  if (our_end == NULL)
    return NULL;

  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) arguments, error);
  if (process == NULL)
    return NULL;

  pid_text = g_subprocess_get_identifier (process);

  outsider = g_new0 (CkOutsider, 1);
  outsider->pid = pid_text != NULL ? (GPid) g_ascii_strtoll (pid_text, NULL, 10) : 0;
  outsider->process = g_steal_pointer (&process);
  outsider->connection = g_socket_connection_factory_create_connection (our_end);
  outsider->answers =
      g_data_input_stream_new (g_io_stream_get_input_stream (G_IO_STREAM (outsider->connection)));

  return outsider;
}

void
ck_outsider_free (CkOutsider *outsider)
{
  g_subprocess_force_exit (outsider->process);
  g_subprocess_wait (outsider->process, NULL, NULL);
  g_object_unref (outsider->process);
  g_object_unref (outsider->answers);
  g_object_unref (outsider->connection);
  g_free (outsider);
}

GPid
ck_outsider_get_pid (const CkOutsider *outsider)
{
  return outsider->pid;
}

static gboolean
ask (CkOutsider *outsider, const char *text, gint64 time_msec, GError **error)
{
  GOutputStream *stream = g_io_stream_get_output_stream (G_IO_STREAM (outsider->connection));

  g_socket_set_timeout (g_socket_connection_get_socket (outsider->connection),
                        PATIENCE_SEC + time_msec / 1000);

  return g_output_stream_write_all (stream, text, strlen (text), NULL, NULL, error);
}

static void
read_figure (const char *answer, const char *label, int *figure)
{
  const char *found = strstr (answer, label);

  if (found != NULL)
    *figure = (int) g_ascii_strtoll (found + strlen (label), NULL, 10);
}

/* Returns what follows the prefix in the first answer that has it. */
static char *
await (CkOutsider *outsider, const char *prefix, CkLine *line, GError **error)
{
  for (;;)
    {
      g_autoptr (GError) cause = NULL;
      g_autofree char *answer =
          g_data_input_stream_read_line (outsider->answers, NULL, NULL, &cause);

      if (answer == NULL || g_str_has_prefix (answer, "error"))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "No “%s” came: %s", prefix,
                       answer != NULL  ? answer
                       : cause != NULL ? cause->message
                                       : "the program has ended");
          return NULL;
        }

      if (g_str_has_prefix (answer, prefix))
        return g_strdup (g_strstrip (answer + strlen (prefix)));

      if (g_str_has_prefix (answer, "info "))
        {
          read_figure (answer, " depth ", &line->depth);
          read_figure (answer, " score ", &line->score);
        }
    }
}

gboolean
ck_outsider_begin_game (CkOutsider *outsider, GError **error)
{
  g_autofree char *answer = NULL;
  CkLine unused;

  if (ask (outsider, "newgame\nisready\n", 0, error))
    answer = await (outsider, "readyok", &unused, error);

  return answer != NULL;
}

static char *
write_question (const CkGame *game, const CkRequest *request)
{
  g_autofree char *fen = ck_fen_to_string (ck_game_get_start (game));
  GString *text = g_string_new ("position startpos");

  if (!ck_position_is_initial (ck_game_get_start (game)))
    g_string_printf (text, "position fen %s", fen);

  for (guint ply = 0; ply < ck_game_get_length (game); ply++)
    {
      g_string_append (text, ply == 0 ? " moves " : " ");
      ck_move_append (ck_game_get_move (game, ply), text);
    }

  g_string_append (text, "\ngo");
  if (request->depth > 0)
    g_string_append_printf (text, " depth %d", request->depth);
  if (request->time_msec > 0)
    g_string_append_printf (text, " movetime %" G_GINT64_FORMAT, request->time_msec);
  g_string_append_c (text, '\n');

  return g_string_free (text, FALSE);
}

gboolean
ck_outsider_choose (CkOutsider *outsider,
                    const CkGame *game,
                    const CkRequest *request,
                    CkLine *line,
                    GError **error)
{
  g_autofree char *question = write_question (game, request);
  g_autofree char *move = NULL;

  *line = (CkLine){ .length = 1 };

  if (ask (outsider, question, request->time_msec, error))
    move = await (outsider, "bestmove", line, error);

  return move != NULL && ck_move_parse (ck_game_get_position (game), move, line->moves, error);
}
