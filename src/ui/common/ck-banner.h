/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CK_TYPE_BANNER (ck_banner_get_type ())

/* Shows the problems that the user has not dismissed, under a header bar. It wraps its text, which
 * a toast does not. Every banner shows the same ones, so that none is missed on another page. */
G_DECLARE_FINAL_TYPE (CkBanner, ck_banner, CK, BANNER, AdwBin)

/* The text is plain. One that is showing already is not added again. */
void ck_banner_add_problem (const char *text);

G_END_DECLS
