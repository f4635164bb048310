/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/json/ck-json-content.h"

G_BEGIN_DECLS

/* The side of a CkJsonFile that touches the disk. All of it blocks, and any thread may call it. */
typedef struct _CkJsonDisk CkJsonDisk;

/* One look at the file, which writes it unless another program has done so since the last. */
typedef struct
{
  GPtrArray *texts; /* to write, as in a CkJsonContent; or NULL */
  char *members;

  gboolean is_made;
  gboolean has_written;
  CkJsonContent *content; /* what the file holds, if that is news; the first visit has one */
  gboolean is_damaged;    /* and could not be repaired yet */
  GPtrArray *notices;     /* for the user, about what has happened to the file */
  char *failure;          /* why it cannot be read or written, or NULL */
} CkJsonVisit;

/* The format's read_item gets the data. */
CkJsonDisk *ck_json_disk_new (const char *folder, const CkJsonFormat *format, gpointer data);
void ck_json_disk_free (CkJsonDisk *disk);

/* Makes the visit, or waits for the thread that is making it. */
void ck_json_disk_visit (CkJsonDisk *disk, CkJsonVisit *visit);
/* The whole items near the end of the file, without reading all of it. */
GPtrArray *ck_json_disk_peek (CkJsonDisk *disk);

CkJsonVisit *ck_json_visit_new (void);
void ck_json_visit_free (CkJsonVisit *visit);

G_END_DECLS
