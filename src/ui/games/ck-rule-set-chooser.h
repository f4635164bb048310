/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/collection/ck-collection.h"

G_BEGIN_DECLS

/* “Guessed rule set: Russian”. NULL if none was chosen, and none but English was guessed. */
char *ck_collection_describe_rule_set (CkCollection *collection);
/* Lets the user overrule the guess for the open collection. */
void ck_rule_set_chooser_present (GtkWidget *from, CkCollection *collection);

G_END_DECLS
