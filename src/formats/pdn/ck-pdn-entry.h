/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-policy.h"
#include "game/ck-document.h"

G_BEGIN_DECLS

/* Keeps what a file's Result tag said, where PDN or the board does not allow it. */
#define CK_PDN_RESULT_TEXT_TAG "ResultText"

typedef enum
{
  CK_PDN_OK,
  CK_PDN_ILLEGAL,
  CK_PDN_AMBIGUOUS,
  CK_PDN_BAD_POSITION,
  CK_PDN_OTHER_VARIANT,
} CkPdnStatus;

/* Where an entry stands in the decoded text of its file. What lies between “lead” and “begin”, such
 * as a heading, and between “end” and “tail”, such as a footer, is text between entries that is
 * read as a comment of this one. */
typedef struct
{
  guint lead;
  guint begin;
  guint end;
  guint tail;
  gboolean has_terminator;
} CkPdnSpan;

/* A document as it was found in a file. */
typedef struct
{
  guint number; /* in its file, from 1 */
  guint line;   /* where it starts, from 1 */
  CkPdnSpan span;

  CkVariant variant;      /* has no meaning if the status is another variant */
  CkPdnVariants possible; /* what its squares allow, if no tag names its rule set; or else none */

  CkPdnStatus status;
  char *cause;      /* a translated sentence, without a full stop; NULL if the status is ok */
  guint cause_line; /* where the fault is */
  char *warning;    /* such a sentence about what was put right, or NULL */

  /* It has no start for a bad position or another variant, and otherwise holds the legal part. */
  CkDocument *document;
} CkPdnEntry;

/* Takes the document. */
CkPdnEntry *ck_pdn_entry_new_for_document (CkDocument *document);
CkPdnEntry *ck_pdn_entry_ref (CkPdnEntry *entry);
void ck_pdn_entry_unref (CkPdnEntry *entry);

/* Of all that was read: entries with the same hash can be taken to read alike. */
guint64 ck_pdn_entry_hash (const CkPdnEntry *entry);

/* "ok", "illegal", "ambiguous", "bad-position" or "other-variant". */
const char *ck_pdn_status_to_string (CkPdnStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkPdnEntry, ck_pdn_entry_unref)

G_END_DECLS
