/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ck-command.h"

#include <glib/gi18n.h>

/* Messages quote files, which must not be able to steer the terminal. */
static void
print_message (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_autoptr (GString) shown = g_string_new (NULL);

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    g_string_append_unichar (shown,
                             g_unichar_iscntrl (g_utf8_get_char (c)) ? ' ' : g_utf8_get_char (c));

  fprintf (stderr, "checkers-cli: %s\n", shown->str);
}

CkExit
ck_complain (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  print_message (message);

  return CK_EXIT_BAD_INPUT;
}

CkExit
ck_call_refuse (CkCall *call, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *help = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  print_message (message);

  help = call->command == NULL ? g_strdup ("checkers-cli --help")
                               : g_strdup_printf ("checkers-cli %s --help", call->command->name);
  /* Translators: %s is a command to type */
  ck_complain (_ ("See “%s”"), help);

  return CK_EXIT_BAD_CALL;
}

static gboolean
read_variant (CkCall *call, const char *nick)
{
  g_autoptr (GString) known = g_string_new (NULL);
  gboolean allows_any = call->command->reads == CK_READS_GAMES;

  call->has_variant_option = TRUE;
  call->takes_any_variant = allows_any && g_str_equal (nick, "any");
  if (call->takes_any_variant || ck_variant_from_nick (nick, &call->variant))
    return TRUE;

  for (CkVariant variant = 0; variant < CK_N_VARIANTS; variant++)
    g_string_append_printf (known, "%s%s", variant > 0 ? ", " : "", ck_variant_to_nick (variant));
  g_string_append (known, allows_any ? ", any" : "");

  /* Translators: the second %s is a list of names that are typed, and stay in English */
  ck_call_refuse (call, _ ("“%s” is not one of these rule sets: %s"), nick, known->str);

  return FALSE;
}

gboolean
ck_call_parse (CkCall *call, const GOptionEntry *options)
{
  const char *operand_name = call->command->operand;
  guint n_wanted = operand_name != NULL ? 1 : 0;
  g_auto (GStrv) operands = NULL;
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, operand_name },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *variant = NULL;
  const GOptionEntry variant_option[] = {
    { "variant", 0, 0, G_OPTION_ARG_STRING, &variant,
      call->command->reads == CK_READS_GAMES
          /* Translators: the quoted names are typed, and stay in English */
          ? N_ ("Read the games of a rule set, such as “russian”, or of “any”")
          /* Translators: the quoted name is typed, and stays in English */
          : N_ ("Follow a rule set, such as “international”"),
      "NAME" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  guint n_given;

  g_option_context_set_summary (context, _ (call->command->summary));
  g_option_context_add_main_entries (context, remaining, NULL);
  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (call->command->reads != CK_READS_NOTHING)
    g_option_context_add_main_entries (context, variant_option, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &call->arguments, &error))
    {
      ck_call_refuse (call, "%s", error->message);
      return FALSE;
    }

  if (variant != NULL && !read_variant (call, variant))
    return FALSE;

  n_given = operands != NULL ? g_strv_length (operands) : 0;

  if (n_given < n_wanted)
    /* Translators: %s is the name of an argument, such as FILE */
    ck_call_refuse (call, _ ("%s is missing"), operand_name);
  else if (n_given > n_wanted)
    ck_call_refuse (call, _ ("Unexpected argument “%s”"), operands[n_wanted]);
  else if (n_given > 0)
    call->operand = g_strdup (operands[0]);

  return n_given == n_wanted;
}

gboolean
ck_call_parse_number (CkCall *call, const char *text, guint64 min, guint64 max, guint64 *number)
{
  g_autoptr (GError) error = NULL;

  if (g_ascii_string_to_unsigned (text, 10, min, max, number, &error))
    return TRUE;

  ck_call_refuse (call, "%s", error->message);

  return FALSE;
}

gboolean
ck_call_parse_threads (CkCall *call, const char *text, int *n_threads)
{
  guint64 number = 1;

  if (text != NULL && !ck_call_parse_number (call, text, 1, G_MAXINT, &number))
    return FALSE;

  *n_threads = (int) number;

  return TRUE;
}

gboolean
ck_read_line (FILE *stream, GString *line, gsize max_bytes)
{
  int byte = getc (stream);

  g_string_truncate (line, 0);

  if (byte == EOF)
    return FALSE;

  /* A zero byte would hide the rest of the line from whatever reads it. */
  for (; byte != EOF && byte != '\n'; byte = getc (stream))
    if (line->len <= max_bytes)
      g_string_append_c (line, byte == '\0' ? '?' : (char) byte);

  if (line->len > 0 && line->len <= max_bytes && line->str[line->len - 1] == '\r')
    g_string_truncate (line, line->len - 1);

  return TRUE;
}

CkEndings *
ck_open_endings (GError **error)
{
  CkEndings *endings = ck_endings_open (NULL, error);

  if (endings != NULL && ck_endings_count_damaged (endings) > 0)
    /* Translators: %s is a command to type */
    ck_complain (_ ("Some solved endings are damaged, and are not used; “%s” makes them again"),
                 "checkers-cli endings --pieces " G_STRINGIFY (CK_ENDINGS_MAX_PIECES));

  return endings;
}
