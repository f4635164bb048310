/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/study/ck-study.h"

G_BEGIN_DECLS

#define CK_TYPE_NOTE_EDITOR (ck_note_editor_get_type ())

/* Edits the mark and the comment of the move at a study's cursor, as they are chosen and typed.
 *
 * Property "study", which is set once. */
G_DECLARE_FINAL_TYPE (CkNoteEditor, ck_note_editor, CK, NOTE_EDITOR, GtkBox)

G_END_DECLS
