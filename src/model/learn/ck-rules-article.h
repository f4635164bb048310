/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ck-course.h"

G_BEGIN_DECLS

/* The article that has a whole rule set on one page. It is put together from the rules themselves
 * at the first call, belongs to no course, and lasts as long as the program. */
const CkLesson *ck_rules_article_get (CkVariant variant);

G_END_DECLS
