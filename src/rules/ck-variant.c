/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/ck-variant.h"

#include <glib/gi18n-lib.h>

const CkRules ck_rules_of_variants[CK_N_VARIANTS] = {
#include "rules/ck-variants.inc"
};

const char *
ck_variant_to_nick (CkVariant variant)
{
  return ck_variant_get_rules (variant)->nick;
}

gboolean
ck_variant_from_nick (const char *nick, CkVariant *variant)
{
  for (CkVariant candidate = 0; candidate < CK_N_VARIANTS; candidate++)
    if (g_strcmp0 (nick, ck_variant_to_nick (candidate)) == 0)
      {
        *variant = candidate;
        return TRUE;
      }

  return FALSE;
}

const char *
ck_variant_get_name (CkVariant variant)
{
  static const char *const names[CK_N_VARIANTS] = {
    /* Translators: these are kinds of draughts, not languages */
    [CK_VARIANT_ENGLISH] = NC_ ("rule set", "English"),
    [CK_VARIANT_CASUAL] = NC_ ("rule set", "Casual"),
    [CK_VARIANT_POOL] = NC_ ("rule set", "Pool"),
    [CK_VARIANT_RUSSIAN] = NC_ ("rule set", "Russian"),
    [CK_VARIANT_BRAZILIAN] = NC_ ("rule set", "Brazilian"),
    [CK_VARIANT_INTERNATIONAL] = NC_ ("rule set", "International"),
    [CK_VARIANT_SPANISH] = NC_ ("rule set", "Spanish"),
    [CK_VARIANT_ITALIAN] = NC_ ("rule set", "Italian"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "rule set", names[variant]);
}
