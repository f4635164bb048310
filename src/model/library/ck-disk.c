/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/ck-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_FILE_BYTES ((gsize) 1024 * 1024 * 1024)

static gboolean
fail (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));

  return FALSE;
}

static GBytes *
read_end (FILE *file, gsize size, GError **error)
{
  g_autofree char *data = size <= MAX_FILE_BYTES ? g_try_malloc (size + 1) : NULL;

  if (data == NULL)
    fail (EFBIG, error);
  else if (fseek (file, -(long) size, SEEK_END) != 0 || fread (data, 1, size, file) != size)
    fail (EIO, error);
  else
    return g_bytes_new_take (g_steal_pointer (&data), size);

  return NULL;
}

GBytes *
ck_disk_read (const char *path, gsize max_bytes, GError **error)
{
  GStatBuf status;
  GBytes *bytes;
  FILE *file;

  if (g_stat (path, &status) != 0)
    {
      fail (errno == ENOTDIR ? ENOENT : errno, error);
      return NULL;
    }

  /* Opening a pipe would wait for ever. */
  file = S_ISREG (status.st_mode) ? fopen (path, "rbe") : NULL;
  if (file == NULL)
    {
      fail (S_ISREG (status.st_mode) ? errno : EINVAL, error);
      return NULL;
    }

  bytes = read_end (file, MIN ((gsize) status.st_size, max_bytes), error);
  (void) fclose (file);

  return bytes;
}

static gboolean
write_draft (const char *path, const char *target, GBytes *bytes, GError **error)
{
  FILE *file = fopen (path, "wbxe");
  gsize size = g_bytes_get_size (bytes);
  GStatBuf status;
  int code = 0;

  if (file == NULL)
    return fail (errno, error);

  if (g_stat (target, &status) == 0)
    fchmod (fileno (file), (status.st_mode & 0777) | S_IWUSR);

  if (fwrite (g_bytes_get_data (bytes, NULL), 1, size, file) != size || fflush (file) != 0 ||
      fsync (fileno (file)) != 0)
    code = errno;
  if (fclose (file) != 0 && code == 0)
    code = errno;

  return code == 0 || fail (code, error);
}

/* Makes a renaming durable, on the file systems that can. */
static void
sync_folder (const char *folder)
{
  int descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (descriptor >= 0)
    {
      fsync (descriptor);
      close (descriptor);
    }
}

/* Not g_file_set_contents (): its drafts have random names, so each crash would leave one more. */
gboolean
ck_disk_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *name = g_path_get_basename (target);
  g_autofree char *draft = g_strdup_printf ("%s/.%s.new", folder, name);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail (errno, error);

  /* What has the draft's name may be a link, and must not be written through. */
  g_unlink (draft);

  if (!write_draft (draft, target, bytes, error) ||
      (g_rename (draft, target) != 0 && !fail (errno, error)))
    {
      g_unlink (draft);
      return FALSE;
    }

  sync_folder (folder);

  return TRUE;
}

gboolean
ck_disk_write_file (GFile *file, GBytes *bytes, GError **error)
{
  /* GIO writes a new local file in place, and would leave half of it on a full disk. */
  if (g_file_is_native (file))
    return ck_disk_write (g_file_peek_path (file), bytes, error);

  return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                  NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);
}

static char *
find_free_name (const char *path)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y%m%d-%H%M%S");
  g_autofree char *stem = g_strndup (path, strlen (path) - strlen (".json"));
  char *name = g_strdup_printf ("%s.damaged-%s.json", stem, time);
  GStatBuf status;

  for (guint number = 2; g_lstat (name, &status) == 0; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s.damaged-%s-%u.json", stem, time, number);
    }

  return name;
}

char *
ck_disk_set_aside (const char *path, GError **error)
{
  g_autofree char *aside = find_free_name (path);

  /* A link needs no space, and if a crash follows, the next start finds the file again. */
  if ((g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
       linkat (AT_FDCWD, path, AT_FDCWD, aside, AT_SYMLINK_FOLLOW) == 0) ||
      g_rename (path, aside) == 0)
    return g_path_get_basename (aside);

  fail (errno == ENOTDIR ? ENOENT : errno, error);

  return NULL;
}
