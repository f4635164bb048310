/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/study/ck-study.h"

G_BEGIN_DECLS

#define CK_TYPE_ENGINE_PANEL (ck_engine_panel_get_type ())

/* The engine's best lines from a study's position. Choosing one steps into it, and its button keeps
 * it as a variation. Where six solved pieces would help, it offers the action "app.endings".
 *
 * Property "study", which is set once. */
G_DECLARE_FINAL_TYPE (CkEnginePanel, ck_engine_panel, CK, ENGINE_PANEL, GtkBox)

G_END_DECLS
