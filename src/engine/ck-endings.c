/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "engine/ck-endings.h"

#include <glib/gi18n-lib.h>
#include <sys/mman.h>

#include "engine/ck-endings-format.h"

struct _CkEndings
{
  GMappedFile *file;
  const guint8 *values;
};

static const char *
get_default_path (void)
{
  const char *path = g_getenv ("CHECKERS_ENDINGS");

  return path != NULL ? path : PKGDATADIR "/endings.bin";
}

static gboolean
is_intact (GMappedFile *file)
{
  const CkEndingsHeader *header = (gconstpointer) g_mapped_file_get_contents (file);

  return g_mapped_file_get_length (file) == sizeof *header + ck_endings_count_positions () &&
         memcmp (header->magic, CK_ENDINGS_MAGIC, sizeof header->magic) == 0 &&
         GUINT64_FROM_LE (header->checksum) ==
             ck_endings_compute_checksum ((const guint8 *) (header + 1));
}

CkEndings *
ck_endings_open (const char *path, GError **error)
{
  const char *filename = path != NULL ? path : get_default_path ();
  g_autofree char *shown = g_filename_display_name (filename);
  g_autoptr (GMappedFile) file = NULL;
  CkEndings *endings;

  if (!g_file_test (filename, G_FILE_TEST_IS_REGULAR))
    {
      /* Translators: %s is the name of a file */
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                   _ ("The ending tables are missing from “%s”"), shown);
      return NULL;
    }

  file = g_mapped_file_new (filename, FALSE, error);
  if (file == NULL)
    return NULL;

  if (!is_intact (file))
    {
      /* Translators: %s is the name of a file */
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                   _ ("The ending tables in “%s” are damaged"), shown);
      return NULL;
    }

  /* The check has touched every page, and most games need none. */
  madvise (g_mapped_file_get_contents (file), g_mapped_file_get_length (file), MADV_DONTNEED);

  endings = g_atomic_rc_box_new0 (CkEndings);
  endings->values = (const guint8 *) g_mapped_file_get_contents (file) + sizeof (CkEndingsHeader);
  endings->file = g_steal_pointer (&file);

  return endings;
}

CkEndings *
ck_endings_ref (CkEndings *endings)
{
  return g_atomic_rc_box_acquire (endings);
}

static void
clear_endings (gpointer data)
{
  CkEndings *endings = data;

  g_mapped_file_unref (endings->file);
}

void
ck_endings_unref (CkEndings *endings)
{
  g_atomic_rc_box_release_full (endings, clear_endings);
}

gboolean
ck_endings_probe (const CkEndings *endings, const CkPosition *position, CkSolved *solved)
{
  if (position->variant != CK_VARIANT_ENGLISH ||
      ck_squares_count (ck_position_occupied (position)) > CK_ENDINGS_MAX_PIECES)
    return FALSE;

  if (position->pieces[position->turn] == 0)
    *solved = (CkSolved){ CK_SOLVED_LOSS, 0 };
  else if (position->pieces[ck_side_other (position->turn)] == 0)
    return FALSE;
  else
    *solved = ck_endings_decode (endings->values[ck_endings_get_index (position)]);

  return TRUE;
}
