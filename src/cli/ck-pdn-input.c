/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ck-pdn-input.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/stat.h>

#include "rules/pdn/ck-pdn-reader.h"

static gboolean
is_standard_input (const char *path)
{
  return g_str_equal (path, "-");
}

static const char *
get_name (const char *path)
{
  return is_standard_input (path) ? _ ("standard input") : path;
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
read_entries (FILE *stream, CkEntryFunc func, gpointer user_data, GError **error)
{
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new (read_stream, stream);
  struct stat status;

  if (fstat (fileno (stream), &status) == 0 && !ck_pdn_check_file_size (status.st_size, error))
    return;

  while (!ferror (stdout))
    {
      g_autoptr (CkPdnEntry) entry = ck_pdn_reader_next (reader, error);

      if (entry == NULL || !func (entry, user_data))
        return;
    }
}

CkExit
ck_for_each_entry (const char *path, CkEntryFunc func, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (is_standard_input (path))
    read_entries (stdin, func, user_data, &error);
  else
    {
      FILE *stream = fopen (path, "rb");

      if (stream == NULL)
        return ck_complain ("%s: %s", path, g_strerror (errno));

      read_entries (stream, func, user_data, &error);
      fclose (stream);
    }

  return error != NULL ? ck_complain ("%s: %s", get_name (path), error->message) : CK_EXIT_OK;
}

CkExit
ck_check_entry (const char *path, const CkPdnEntry *entry)
{
  if (entry->status == CK_PDN_OK)
    return CK_EXIT_OK;

  /* Translators: a file's name, the number of a game in it, a line, and what is wrong there */
  return ck_complain (_ ("%s: entry %u, line %u: %s"), get_name (path), entry->number,
                      entry->cause_line, entry->cause);
}

typedef struct
{
  const char *path;
  CkPrintFunc print;
  CkExit status;
} Printing;

static gboolean
print_and_check (CkPdnEntry *entry, gpointer user_data)
{
  Printing *printing = user_data;

  printing->print (entry);
  if (ck_check_entry (printing->path, entry) != CK_EXIT_OK)
    printing->status = CK_EXIT_BAD_INPUT;

  return TRUE;
}

CkExit
ck_print_entries (const char *path, CkPrintFunc print)
{
  Printing printing = { path, print, CK_EXIT_OK };
  CkExit status = ck_for_each_entry (path, print_and_check, &printing);

  return status != CK_EXIT_OK ? status : printing.status;
}
