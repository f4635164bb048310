/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "cli/ck-command.h"
#include "rules/ck-fen.h"
#include "rules/ck-movegen.h"

#define MAX_LINE_BYTES 4096
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static gboolean
print_moves (CkVariant variant, const GString *line, GError **error)
{
  gsize skip = g_str_has_prefix (line->str, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  g_autoptr (GString) text = g_string_new (NULL);
  CkPosition position;
  CkMoveList legal;

  if (line->len > MAX_LINE_BYTES)
    {
      g_set_error_literal (error, CK_RULES_ERROR, CK_RULES_ERROR_BAD_POSITION,
                           _ ("This is too long to be a position"));
      return FALSE;
    }

  if (line->str[skip + strspn (line->str + skip, " \t")] == '\0')
    return TRUE;

  if (!ck_fen_parse (variant, line->str + skip, &position, error))
    return FALSE;

  ck_generate_moves (&position, &legal);

  for (int i = 0; i < legal.length; i++)
    {
      if (i > 0)
        g_string_append_c (text, ' ');
      ck_move_append (legal.moves[i], text);
    }

  fputs (text->str, stdout);

  return TRUE;
}

CkExit
ck_command_moves (CkCall *call)
{
  g_autoptr (GString) line = g_string_new (NULL);
  CkExit status = CK_EXIT_OK;

  if (!ck_call_parse (call, NULL))
    return CK_EXIT_BAD_CALL;

  for (guint number = 1; !ferror (stdout) && ck_read_line (stdin, line, MAX_LINE_BYTES); number++)
    {
      g_autoptr (GError) error = NULL;

      if (!print_moves (call->variant, line, &error))
        status = ck_complain (_ ("Line %u: %s"), number, error->message);

      /* A wrong or empty line is answered too, so that the two streams stay in step. */
      putchar ('\n');
      fflush (stdout);
    }

  if (ferror (stdin))
    return ck_complain (_ ("Could not read the input: %s"), g_strerror (errno));

  return status;
}
