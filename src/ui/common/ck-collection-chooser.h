/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/collection/ck-bookcase.h"
#include "ui/common/ck-file-chooser.h"

G_BEGIN_DECLS

/* Asks for a collection to add to: the open one, a recent one, another file, or a new one, which
 * does not exist yet. The callback and its data are as for ck_choose_file (). */
void ck_collection_chooser_present (GtkWidget *from,
                                    CkBookcase *bookcase,
                                    CkFileChosenFunc callback,
                                    gpointer user_data,
                                    GDestroyNotify free_data);
/* Asks only for the name of a new one. */
void ck_collection_chooser_present_new (GtkWidget *from,
                                        CkFileChosenFunc callback,
                                        gpointer user_data,
                                        GDestroyNotify free_data);
/* Offers the recent files, and opens the one that is chosen. */
void ck_collection_chooser_present_recent (GtkWidget *from, CkBookcase *bookcase);

/* A row that names a file, and says where it is or that it is the open collection. */
GtkWidget *ck_collection_row_new (void);
/* A NULL file is the open collection. */
void ck_collection_row_show (GtkWidget *row, CkBookcase *bookcase, GFile *file);

G_END_DECLS
