/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/collection/ck-contents.h"

G_BEGIN_DECLS

typedef enum
{
  CK_CHANGE_APPEND,
  CK_CHANGE_REPLACE,
  CK_CHANGE_REMOVE,
  CK_CHANGE_RESTORE,
} CkChangeKind;

/* One write to a collection's file. */
typedef struct
{
  CkChangeKind kind;
  CkPdnPolicy policy;   /* for a file that has to be read anew */
  CkDocument *document; /* to append, or to put in place of the one item; or NULL */
  GPtrArray *items;     /* to append, replace or remove; or NULL */
  GArray *cuttings;     /* what was removed, or is to be restored */

  CkContents *contents; /* the file as it is afterwards, also if that is another program's work */
  CkGameItem *item;     /* the first that was put; it is one of those contents */
} CkChange;

/* Reads the file, checks that it still has the known contents, makes the change, checks that all
 * reads back as it should, and replaces the file. It blocks. */
gboolean ck_change_apply (CkChange *self,
                          GFile *file,
                          const char *encoding,
                          CkContents *known,
                          GError **error);
void ck_change_clear (CkChange *self);

G_END_DECLS
