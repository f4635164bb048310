/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/ck-game-item.h"
#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

/* For an entry that has no position to show: why not, and its tags. */
CkSubpage *ck_entry_page_new (CkGameItem *item);

G_END_DECLS
