/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Operations on stored files. They block, and their errors give the cause alone. */

/* At most that many bytes from the end of a regular file. G_IO_ERROR_NOT_FOUND if there is none. */
GBytes *ck_disk_read (const char *path, gsize max_bytes, GError **error);

/* Replaces the file atomically and durably, making its folder if need be. */
gboolean ck_disk_write (const char *path, GBytes *bytes, GError **error);
/* The same for a file that the user chose, which may be remote. */
gboolean ck_disk_write_file (GFile *file, GBytes *bytes, GError **error);

/* Gives “name.json” the further name “name.damaged-TIME.json”, so that it can be replaced without
 * being lost, and returns that. G_IO_ERROR_NOT_FOUND if there is no such file. */
char *ck_disk_set_aside (const char *path, GError **error);

G_END_DECLS
