/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/ck-desk.h"
#include "model/study/ck-study.h"
#include "ui/common/ck-subpage.h"

G_BEGIN_DECLS

#define CK_TYPE_STUDY_PAGE (ck_study_page_get_type ())

/* The study board, on which any game or position is viewed, annotated, reviewed and analysed.
 *
 * Properties "study" and "desk". */
G_DECLARE_FINAL_TYPE (CkStudyPage, ck_study_page, CK, STUDY_PAGE, CkSubpage)

G_END_DECLS
