/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ck-pdn-input.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/stat.h>

#include "formats/pdn/ck-pdn-reader.h"

gboolean
ck_input_parse_call (CkInput *input, CkCall *call, const GOptionEntry *options)
{
  const GOptionEntry encoding = {
    "encoding",
    0,
    0,
    G_OPTION_ARG_STRING,
    &input->encoding,
    N_ ("The file’s encoding, by its iconv name"),
    "NAME",
  };
  g_autoptr (GArray) all = g_array_new (TRUE, FALSE, sizeof (GOptionEntry));
  g_autoptr (CkPdnReader) trial = ck_pdn_reader_new_for_text ("");
  g_autoptr (GError) error = NULL;

  for (; options != NULL && options->long_name != NULL; options++)
    g_array_append_vals (all, options, 1);
  g_array_append_val (all, encoding);

  if (!ck_call_parse (call, &g_array_index (all, GOptionEntry, 0)))
    return FALSE;

  input->path = call->operand;

  if (input->encoding == NULL || ck_pdn_reader_set_encoding (trial, input->encoding, &error))
    return TRUE;

  ck_call_refuse (call, "%s", error->message);

  return FALSE;
}

void
ck_input_clear (CkInput *input)
{
  g_clear_pointer (&input->encoding, g_free);
}

static gboolean
is_standard_input (const CkInput *input)
{
  return g_str_equal (input->path, "-");
}

static const char *
get_name (const CkInput *input)
{
  return is_standard_input (input) ? _ ("standard input") : input->path;
}

static gssize
read_stream (gpointer stream, void *buffer, gsize size, GError **error)
{
  gsize n_read = fread (buffer, 1, size, stream);
  int code = errno;

  if (!ferror (stream))
    return (gssize) n_read;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));

  return -1;
}

static void
read_entries (const CkInput *input,
              FILE *stream,
              CkEntryFunc func,
              gpointer user_data,
              GError **error)
{
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new (read_stream, stream);
  gboolean has_entries = FALSE;
  struct stat status;

  if ((fstat (fileno (stream), &status) == 0 && !ck_pdn_check_file_size (status.st_size, error)) ||
      (input->encoding != NULL && !ck_pdn_reader_set_encoding (reader, input->encoding, error)))
    return;

  while (!ferror (stdout))
    {
      g_autoptr (CkPdnEntry) entry = ck_pdn_reader_next (reader, error);

      has_entries = has_entries || entry != NULL;
      if (entry == NULL || !func (entry, user_data))
        break;
    }

  if (has_entries && ck_pdn_reader_has_guessed_encoding (reader))
    /* Translators: %s is a file's name */
    ck_complain (_ ("%s: This is not UTF-8, and was read as Windows-1252. If that is wrong, name "
                    "the encoding with --encoding"),
                 get_name (input));
}

CkExit
ck_input_for_each_entry (const CkInput *input, CkEntryFunc func, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (is_standard_input (input))
    read_entries (input, stdin, func, user_data, &error);
  else
    {
      FILE *stream = fopen (input->path, "rb");

      if (stream == NULL)
        return ck_complain ("%s: %s", input->path, g_strerror (errno));

      read_entries (input, stream, func, user_data, &error);
      fclose (stream);
    }

  return error != NULL ? ck_complain ("%s: %s", get_name (input), error->message) : CK_EXIT_OK;
}

CkExit
ck_input_check_entry (const CkInput *input, const CkPdnEntry *entry)
{
  gboolean is_bad = entry->status != CK_PDN_OK;

  if (is_bad || entry->warning != NULL)
    /* Translators: a file's name, the number of a game in it, a line, and what is wrong there */
    ck_complain (_ ("%s: entry %u, line %u: %s"), get_name (input), entry->number,
                 is_bad ? entry->cause_line : entry->line, is_bad ? entry->cause : entry->warning);

  return is_bad ? CK_EXIT_BAD_INPUT : CK_EXIT_OK;
}

typedef struct
{
  const CkInput *input;
  CkPrintFunc print;
  CkExit status;
} Printing;

static gboolean
print_and_check (CkPdnEntry *entry, gpointer user_data)
{
  Printing *printing = user_data;

  printing->print (entry);
  if (ck_input_check_entry (printing->input, entry) != CK_EXIT_OK)
    printing->status = CK_EXIT_BAD_INPUT;

  return TRUE;
}

CkExit
ck_print_entries (CkCall *call, CkPrintFunc print)
{
  g_auto (CkInput) input = { 0 };
  Printing printing = { &input, print, CK_EXIT_OK };
  CkExit status;

  if (!ck_input_parse_call (&input, call, NULL))
    return CK_EXIT_BAD_CALL;

  status = ck_input_for_each_entry (&input, print_and_check, &printing);

  return status != CK_EXIT_OK ? status : printing.status;
}
