/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-reader.h"

G_BEGIN_DECLS

GBytes *ck_pdn_test_load (const char *path);

/* The entries that come before any error. */
GPtrArray *ck_pdn_test_read_all (CkPdnReader *reader, GError **error);
/* These read as often as it takes to settle every tie, and allow no error. */
GPtrArray *ck_pdn_test_read_bytes (GBytes *bytes, CkPdnPolicy policy);
GPtrArray *ck_pdn_test_read_text (const char *text, CkPdnScope scope, CkVariant variant);
/* The text must hold exactly one entry. */
CkPdnEntry *ck_pdn_test_read_one (const char *text);

void ck_pdn_test_assert_same (const CkPdnEntry *a, const CkPdnEntry *b);
void ck_pdn_test_assert_round_trip (const CkPdnEntry *entry);

/* Of a text that is one sound entry. */
CkDocument *ck_pdn_test_read_document (const char *text);
/* Compares the moves and notes as they are written, on one line and without the final star. */
void ck_pdn_test_assert_moves (const CkDocument *document, const char *expected);

G_END_DECLS
