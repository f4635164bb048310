/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/json/ck-json-scanner.h"

G_BEGIN_DECLS

/* The members "notes" and "edits" of a stored game. They are kept apart from the rest of its text,
 * so that a game with other notes is still the same game. */
typedef struct
{
  GBytes *text;  /* a JSON string, or NULL for none */
  guint n_edits; /* of two copies, that with more is the later */
} CkJsonNotes;

void ck_json_notes_clear (CkJsonNotes *notes);
void ck_json_notes_assign (CkJsonNotes *notes, const CkJsonNotes *other);
gboolean ck_json_notes_equal (const CkJsonNotes *a, const CkJsonNotes *b);
/* Whether there are none, and never were. */
gboolean ck_json_notes_are_blank (const CkJsonNotes *notes);

/* NULL is none. Setting counts as an edit. */
char *ck_json_notes_dup_pdn (const CkJsonNotes *notes);
void ck_json_notes_set_pdn (CkJsonNotes *notes, const char *pdn);

/* Each returns the text of an object that has other members too: without its notes, which are put
 * into the blank ones that are given; and with them. */
GBytes *ck_json_notes_take_from (CkJsonNotes *notes, GBytes *object);
GBytes *ck_json_notes_add_to (const CkJsonNotes *notes, GBytes *object);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CkJsonNotes, ck_json_notes_clear)

G_END_DECLS
