/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ck-course.h"

G_BEGIN_DECLS

/* Shows a lesson that is only text, on a subpage. */
void ck_article_open (GtkWidget *from, const CkLesson *article, const char *data_folder);

G_END_DECLS
