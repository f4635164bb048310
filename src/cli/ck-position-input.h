/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/ck-command.h"
#include "rules/ck-position.h"

G_BEGIN_DECLS

/* Prints the answer, without the end of its line. */
typedef void (*CkPositionFunc) (const CkPosition *position, gpointer user_data);

/* Answers each FEN on standard input with one line. */
CkExit ck_answer_positions (CkVariant variant, CkPositionFunc answer, gpointer user_data);

G_END_DECLS
