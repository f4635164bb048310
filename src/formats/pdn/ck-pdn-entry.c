/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-entry.h"

CkPdnEntry *
ck_pdn_entry_new_for_document (CkDocument *document)
{
  CkPdnEntry *entry = g_atomic_rc_box_new0 (CkPdnEntry);

  entry->document = document;

  return entry;
}

static void
clear_entry (gpointer data)
{
  CkPdnEntry *entry = data;

  g_free (entry->cause);
  g_free (entry->warning);
  ck_document_unref (entry->document);
}

CkPdnEntry *
ck_pdn_entry_ref (CkPdnEntry *entry)
{
  return g_atomic_rc_box_acquire (entry);
}

void
ck_pdn_entry_unref (CkPdnEntry *entry)
{
  g_atomic_rc_box_release_full (entry, clear_entry);
}

const char *
ck_pdn_status_to_string (CkPdnStatus status)
{
  static const char *const names[] = {
    [CK_PDN_OK] = "ok",
    [CK_PDN_ILLEGAL] = "illegal",
    [CK_PDN_AMBIGUOUS] = "ambiguous",
    [CK_PDN_BAD_POSITION] = "bad-position",
    [CK_PDN_OTHER_VARIANT] = "other-variant",
  };

  return names[status];
}
