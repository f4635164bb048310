/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/library/ck-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "model/library/ck-draft.h"

#define MAX_FILE_BYTES ((gsize) 1024 * 1024 * 1024)
#define NSEC_PER_SEC G_GINT64_CONSTANT (1000000000)

static gboolean
is_behind_broken_link (const char *missing)
{
  g_autofree char *parent = g_path_get_dirname (missing);

  if (g_file_test (missing, G_FILE_TEST_IS_SYMLINK))
    return TRUE;

  return !g_str_equal (parent, missing) && !g_file_test (parent, G_FILE_TEST_EXISTS) &&
         is_behind_broken_link (parent);
}

gboolean
ck_disk_get_stamp (const char *path, CkStamp *stamp, GError **error)
{
  GStatBuf status = { 0 };

  if (g_stat (path, &status) != 0)
    {
      if (errno != ENOENT && errno != ENOTDIR)
        return ck_fail_with_errno (errno, error);

      if (is_behind_broken_link (path))
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_MOUNTED,
                               _ ("A link leads to a missing file or drive"));
          return FALSE;
        }
    }

  *stamp = (CkStamp){ status.st_ino, status.st_size,
                      status.st_mtim.tv_sec * NSEC_PER_SEC + status.st_mtim.tv_nsec };

  return TRUE;
}

gboolean
ck_stamp_equal (CkStamp a, CkStamp b)
{
  return a.inode == b.inode && a.size == b.size && a.modified_nsec == b.modified_nsec;
}

static GBytes *
read_end (FILE *file, gsize size, GError **error)
{
  g_autofree char *data = g_try_malloc (size + 1);

  if (data == NULL)
    ck_fail_with_errno (ENOMEM, error);
  else if (fseek (file, -(long) size, SEEK_END) != 0 || fread (data, 1, size, file) != size)
    ck_fail_with_errno (EIO, error);
  else
    return g_bytes_new_take (g_steal_pointer (&data), size);

  return NULL;
}

GBytes *
ck_disk_read (const char *path, gsize max_bytes, GError **error)
{
  /* Without O_NONBLOCK, opening a pipe would wait for ever. */
  int descriptor = g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  FILE *file = descriptor >= 0 ? fdopen (descriptor, "rb") : NULL;
  GBytes *bytes = NULL;
  GStatBuf status;

  if (file == NULL)
    {
      ck_fail_with_errno (errno == ENOTDIR ? ENOENT : errno, error);
      return NULL;
    }

  if (fstat (descriptor, &status) != 0)
    ck_fail_with_errno (errno, error);
  else if (!S_ISREG (status.st_mode) || MIN ((gsize) status.st_size, max_bytes) > MAX_FILE_BYTES)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, g_strerror (EINVAL));
  else
    bytes = read_end (file, MIN ((gsize) status.st_size, max_bytes), error);

  (void) fclose (file);

  return bytes;
}

static char *
follow_links (const char *path)
{
  char *target = realpath (path, NULL);

  return target != NULL ? target : g_strdup (path);
}

static char *
find_free_name (const char *path, const char *folder)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y%m%d-%H%M%S");
  g_autofree char *stem = g_path_get_basename (path);
  char *name;
  GStatBuf status;

  stem[strlen (stem) - strlen (".json")] = '\0';
  name = g_strdup_printf ("%s/%s.damaged-%s.json", folder, stem, time);

  for (guint number = 2; g_lstat (name, &status) == 0; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s/%s.damaged-%s-%u.json", folder, stem, time, number);
    }

  return name;
}

static gboolean
check_stamp (const char *path, CkStamp expected, GError **error)
{
  CkStamp stamp;

  if (!ck_disk_get_stamp (path, &stamp, error))
    return FALSE;
  if (ck_stamp_equal (stamp, expected))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, g_strerror (EAGAIN));

  return FALSE;
}

/* The draft comes first. So a full disk sets nothing aside, and a program that takes no lock has
 * but a moment between the check and the renaming. */
static gboolean
swap (const char *target, GBytes *bytes, CkStamp *stamp, const char *aside, GError **error)
{
  g_autoptr (CkDraft) draft = bytes != NULL ? ck_draft_new (target, bytes, error) : NULL;

  if ((bytes != NULL && draft == NULL) || !check_stamp (target, *stamp, error))
    return FALSE;

  /* After a link, unlike a renaming, a crash leaves the file where the next start looks. */
  if (aside != NULL && link (target, aside) != 0 && g_rename (target, aside) != 0)
    return ck_fail_with_errno (errno, error);

  if (draft == NULL)
    g_unlink (target);

  return (draft == NULL || ck_draft_commit (draft, error)) &&
         ck_disk_get_stamp (target, stamp, error);
}

gboolean
ck_disk_replace (const char *path,
                 GBytes *bytes,
                 CkStamp *stamp,
                 gboolean is_damaged,
                 GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *aside = is_damaged ? find_free_name (path, folder) : NULL;
  gboolean is_replaced;
  int lock;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return ck_fail_with_errno (errno, error);

  lock = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (lock < 0)
    return ck_fail_with_errno (errno, error);

  /* Where the file system has no locks, the stamp has to do. */
  (void) TEMP_FAILURE_RETRY (flock (lock, LOCK_EX));
  is_replaced = swap (target, bytes, stamp, aside, error);
  close (lock);

  return is_replaced;
}

gboolean
ck_disk_write_file (GFile *file, GBytes *bytes, GError **error)
{
  g_autofree char *target = NULL;
  g_autoptr (CkDraft) draft = NULL;

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);

  /* GIO writes a new local file in place, and would leave half of it on a full disk. */
  target = follow_links (g_file_peek_path (file));
  draft = ck_draft_new (target, bytes, error);

  return draft != NULL && ck_draft_commit (draft, error);
}
