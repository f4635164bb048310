/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* For a property whose setter returns early, and notifies by itself. */
#define CK_PARAM_STATE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
#define CK_PARAM_READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
/* For what an object is given when it is made. It can use that from constructed () on. */
#define CK_PARAM_GIVEN (G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS)

static inline void
ck_class_install_model (gpointer klass, guint id, const char *name, GType type)
{
  g_object_class_install_property (klass, id,
                                   g_param_spec_object (name, NULL, NULL, type, CK_PARAM_GIVEN));
}

/* For a model that a template gives to one of its widgets. */
static inline void
ck_class_install_link (gpointer klass, guint id, const char *name, GType type)
{
  g_object_class_install_property (
      klass, id,
      g_param_spec_object (name, NULL, NULL, type, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

/* For a structure that a template binds to one of its widgets, to be shown. */
static inline void
ck_class_install_data (gpointer klass, guint id, const char *name)
{
  g_object_class_install_property (
      klass, id,
      g_param_spec_pointer (name, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

G_END_DECLS
