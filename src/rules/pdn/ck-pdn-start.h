/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pdn/ck-pdn-lexer.h"

G_BEGIN_DECLS

/* Works out from its tags and its first move, which may be NULL, whether an entry is English
 * draughts and where it starts. Unless the status is ok, it gives the cause, and the index of the
 * tag at fault or else the number of tags. */
CkPdnStatus ck_pdn_find_start (const GArray *tags,
                               const CkPdnPath *first_move,
                               CkPosition *start,
                               char **cause,
                               guint *fault_tag);

G_END_DECLS
