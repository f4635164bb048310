/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/ck-progress.h"
#include "model/library/ck-library.h"
#include "model/play/ck-session.h"

G_BEGIN_DECLS

#define CK_TYPE_APPLICATION (ck_application_get_type ())
#define CK_APPLICATION_DEFAULT (CK_APPLICATION (g_application_get_default ()))

/* Owns the models that the pages share. */
G_DECLARE_FINAL_TYPE (CkApplication, ck_application, CK, APPLICATION, AdwApplication)

CkApplication *ck_application_new (void);

GSettings *ck_application_get_settings (CkApplication *self);
CkThinker *ck_application_get_thinker (CkApplication *self);
CkLibrary *ck_application_get_library (CkApplication *self);
CkProgress *ck_application_get_progress (CkApplication *self);
CkSession *ck_application_get_session (CkApplication *self);
/* Where games are saved. */
const char *ck_application_get_data_folder (CkApplication *self);

G_END_DECLS
