/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Each target defines these: the name of its folder in corpus/, and libFuzzer's entry point. */
extern const char ck_fuzz_name[];
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

G_END_DECLS
