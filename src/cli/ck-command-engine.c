/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "cli/ck-command.h"
#include "engine/ck-protocol.h"
#include "rules/ck-rating.h"

static void
print_reply (const char *line, gpointer user_data)
{
  gint *is_unheard = user_data;

  if (puts (line) == EOF || fflush (stdout) == EOF)
    g_atomic_int_set (is_unheard, TRUE);
}

static CkEndings *
open_endings (void)
{
  g_autoptr (GError) error = NULL;
  CkEndings *endings = ck_open_endings (&error);

  if (endings == NULL)
    /* Translators: %s says what is wrong with the ending tables */
    ck_complain (_ ("%s; playing on without them"), error->message);

  return endings;
}

static CkExit
converse (CkVariant variant,
          CkLevel level,
          int rating,
          int n_threads,
          gboolean uses_book,
          guint32 seed)
{
  gint is_unheard = FALSE;
  g_autoptr (CkEndings) endings =
      level == CK_LEVEL_MASTER && variant == CK_VARIANT_ENGLISH ? open_endings () : NULL;
  g_autoptr (CkEngine) engine = ck_engine_new (endings, seed);
  g_autoptr (CkProtocol) protocol = ck_protocol_new (engine, level, print_reply, &is_unheard);
  g_autoptr (GString) line = g_string_new (NULL);

  ck_engine_set_uses_book (engine, uses_book);
  ck_protocol_set_variant (protocol, variant);
  ck_protocol_set_rating (protocol, rating);
  ck_protocol_set_threads (protocol, n_threads);
  ck_protocol_set_cancel_flag (protocol, &is_unheard);

  while (!g_atomic_int_get (&is_unheard) && ck_read_line (stdin, line, CK_PROTOCOL_MAX_LINE_BYTES))
    if (!ck_protocol_handle_line (protocol, line->str))
      break;

  if (ferror (stdin))
    return ck_complain (_ ("Could not read the input: %s"), g_strerror (errno));

  return CK_EXIT_OK;
}

CkExit
ck_command_engine (CkCall *call)
{
  g_autofree char *level_nick = NULL;
  g_autofree char *rating_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *threads_text = NULL;
  gboolean uses_book = TRUE;
  const GOptionEntry options[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &level_nick,
      /* Translators: the names of the levels are typed, and stay in English */
      N_ ("Play at easy, normal, hard, expert, master (the default) or matched"), "LEVEL" },
    { "rating", 0, 0, G_OPTION_ARG_STRING, &rating_text,
      /* Translators: “matched” is the typed name of a level, and stays in English */
      N_ ("Play as matched, at a strength from 400 to 2400"), "R" },
    { "no-book", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &uses_book,
      N_ ("Play without the opening book") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("Make the random choices repeatable"),
      "N" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads_text, N_ ("Let Master search on N threads"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  CkLevel level = CK_LEVEL_MASTER;
  guint64 rating = ck_rating_match (ck_rating_for_newcomer ());
  guint64 seed = g_random_int ();
  int n_threads;

  if (!ck_call_parse (call, options) || !ck_call_parse_threads (call, threads_text, &n_threads) ||
      (seed_text != NULL && !ck_call_parse_number (call, seed_text, 0, G_MAXUINT32, &seed)))
    return CK_EXIT_BAD_CALL;

  if (rating_text != NULL)
    {
      if (!g_ascii_string_to_unsigned (rating_text, 10, CK_RATING_MIN, CK_RATING_MAX, &rating,
                                       NULL))
        return ck_call_refuse (call, _ ("“%s” is not a rating from %d to %d"), rating_text,
                               CK_RATING_MIN, CK_RATING_MAX);

      level = CK_LEVEL_MATCHED;
    }

  if (level_nick != NULL && !ck_level_from_nick (level_nick, &level))
    /* Translators: the names of the levels are typed, and stay in English */
    return ck_call_refuse (call, _ ("“%s” is not easy, normal, hard, expert, master or matched"),
                           level_nick);

  if (rating_text != NULL && level != CK_LEVEL_MATCHED)
    /* Translators: %s is the typed name of a level; “matched” and “--rating” stay in English */
    return ck_call_refuse (
        call, _ ("The level “%s” has a fixed strength; --rating is for “matched”"), level_nick);

  return converse (call->variant, level, (int) rating, n_threads, uses_book, (guint32) seed);
}
