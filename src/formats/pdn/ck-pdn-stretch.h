/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-line.h"

G_BEGIN_DECLS

/* The text up to where an entry would end. It may turn out to be only a title or other prose. */
typedef struct
{
  GArray *tags; /* of CkPdnToken */
  CkPdnLine line;
  guint n_setups;
  gboolean has_result;
  CkResult result;
  guint result_end;
  gboolean is_last;
  guint end;
  guint footer; /* where text begins that is in it only because no game follows, or 0 */
} CkPdnStretch;

/* Reads from the start of the source's window. Past a limit it sets the source's error. */
void ck_pdn_stretch_read (CkPdnStretch *stretch, CkPdnSource *source);
void ck_pdn_stretch_clear (CkPdnStretch *stretch);

/* The setup command that comes before any move, and so gives the start; or NULL. */
const CkPdnToken *ck_pdn_stretch_get_opening_setup (const CkPdnStretch *stretch);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkPdnStretch, ck_pdn_stretch_clear)

G_END_DECLS
