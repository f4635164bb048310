/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/study/ck-desk.h"
#include "model/study/ck-study.h"

G_BEGIN_DECLS

/* Gives a page the "study" actions and their keys, and returns their group. */
GActionMap *ck_study_commands_add (GtkWidget *page, CkStudy *study, CkDesk *desk);
/* One more, which turns a button of the page on and off. */
void ck_study_commands_add_switch (GActionMap *actions, const char *name, GtkToggleButton *button);

/* Keeps the changes to the study's sheet, which is about to go, and says so if they are unsaved. */
void ck_study_commands_leave_sheet (GtkWidget *page, CkStudy *study, CkDesk *desk);

G_END_DECLS
