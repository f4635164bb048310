/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/library/ck-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct _CkDraft
{
  char *target;
  char *folder;
  char *path;
  FILE *file;
  gboolean has_name;
};

gboolean
ck_fail_with_errno (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));

  return FALSE;
}

static FILE *
open_nameless (const char *folder)
{
  int descriptor = g_open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);

  return descriptor >= 0 ? fdopen (descriptor, "wb") : NULL;
}

static gboolean
fill (CkDraft *draft, GBytes *bytes)
{
  gsize size = g_bytes_get_size (bytes);
  GStatBuf status;

  if (g_stat (draft->target, &status) == 0)
    fchmod (fileno (draft->file), (status.st_mode & 0777) | S_IWUSR);

  return fwrite (g_bytes_get_data (bytes, NULL), 1, size, draft->file) == size &&
         fflush (draft->file) == 0 && fsync (fileno (draft->file)) == 0;
}

CkDraft *
ck_draft_new (const char *target, GBytes *bytes, GError **error)
{
  g_autoptr (CkDraft) draft = g_new0 (CkDraft, 1);
  g_autofree char *name = g_path_get_basename (target);

  draft->target = g_strdup (target);
  draft->folder = g_path_get_dirname (target);
  draft->path = g_strdup_printf ("%s/.%s.new", draft->folder, name);

  /* What has the draft's name may be a link, and must not be written through. */
  g_unlink (draft->path);

  draft->file = open_nameless (draft->folder);
  if (draft->file == NULL)
    {
      draft->file = fopen (draft->path, "wbxe");
      draft->has_name = draft->file != NULL;
    }

  if (draft->file != NULL && fill (draft, bytes))
    return g_steal_pointer (&draft);

  ck_fail_with_errno (errno, error);

  return NULL;
}

static gboolean
link_as (CkDraft *draft, const char *path)
{
  g_autofree char *descriptor = g_strdup_printf ("/proc/self/fd/%d", fileno (draft->file));

  return linkat (AT_FDCWD, descriptor, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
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

gboolean
ck_draft_commit (CkDraft *draft, GError **error)
{
  draft->has_name = draft->has_name || link_as (draft, draft->path);

  if (!draft->has_name || fclose (g_steal_pointer (&draft->file)) != 0 ||
      g_rename (draft->path, draft->target) != 0)
    return ck_fail_with_errno (errno, error);

  draft->has_name = FALSE;
  sync_folder (draft->folder);

  return TRUE;
}

void
ck_draft_free (CkDraft *draft)
{
  if (draft->file != NULL)
    (void) fclose (draft->file);
  if (draft->has_name)
    g_unlink (draft->path);

  g_free (draft->target);
  g_free (draft->folder);
  g_free (draft->path);
  g_free (draft);
}
