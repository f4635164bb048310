/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ck-position-input.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "rules/ck-fen.h"

#define MAX_LINE_BYTES 4096
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static gboolean
answer_line (CkVariant variant,
             const GString *line,
             CkPositionFunc answer,
             gpointer user_data,
             GError **error)
{
  gsize skip = g_str_has_prefix (line->str, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  CkPosition position;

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

  answer (&position, user_data);

  return TRUE;
}

CkExit
ck_answer_positions (CkVariant variant, CkPositionFunc answer, gpointer user_data)
{
  g_autoptr (GString) line = g_string_new (NULL);
  CkExit status = CK_EXIT_OK;

  for (guint number = 1; !ferror (stdout) && ck_read_line (stdin, line, MAX_LINE_BYTES); number++)
    {
      g_autoptr (GError) error = NULL;

      if (!answer_line (variant, line, answer, user_data, &error))
        status = ck_complain (_ ("Line %u: %s"), number, error->message);

      /* A wrong or empty line is answered too, so that the two streams stay in step. */
      putchar ('\n');
      fflush (stdout);
    }

  if (ferror (stdin))
    return ck_complain (_ ("Could not read the input: %s"), g_strerror (errno));

  return status;
}
