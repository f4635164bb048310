/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

#define CK_TYPE_BALLOT_PAGE (ck_ballot_page_get_type ())

G_DECLARE_FINAL_TYPE (CkBallotPage, ck_ballot_page, CK, BALLOT_PAGE, CkSubpage)

/* Opens a subpage on which to draw or choose a three-move opening, with one drawn already. */
void ck_ballot_page_open (GtkWidget *from);

G_END_DECLS
