/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ck-welcome.h"

#include <glib/gi18n.h>

static CkVariant
get_suggestion (void)
{
  return ck_options_suggest_variant (g_get_language_names ()[0]);
}

static const char *
get_offer (CkVariant variant)
{
  static const char *const offers[CK_N_VARIANTS] = {
    /* Translators: these are buttons, each with the usual name of a kind of draughts */
    [CK_VARIANT_RUSSIAN] = N_ ("Play Russian Draughts"),
    [CK_VARIANT_BRAZILIAN] = N_ ("Play Brazilian Draughts"),
    [CK_VARIANT_INTERNATIONAL] = N_ ("Play International Draughts"),
    [CK_VARIANT_SPANISH] = N_ ("Play Spanish Draughts"),
    [CK_VARIANT_ITALIAN] = N_ ("Play Italian Draughts"),
  };

  return offers[variant] != NULL ? _ (offers[variant]) : NULL;
}

/* With the colour that opens, so that there is still a board on which to move at once. */
static void
accept_offer (CkSession *session)
{
  CkOptions options = ck_session_get_options (session);

  options.variant = get_suggestion ();
  options.colour = ck_variant_get_rules (options.variant)->first == CK_SIDE_DARK ? CK_COLOUR_DARK
                                                                                 : CK_COLOUR_LIGHT;
  ck_session_start_game (session, options, NULL);
}

GtkWidget *
ck_welcome_new (CkSession *session)
{
  static const char *const buttons[] = { "roomy_offer", "compact_offer" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PATH "/play/ck-welcome.ui");
  const char *offer = get_offer (get_suggestion ());

  for (gsize i = 0; i < G_N_ELEMENTS (buttons) && offer != NULL; i++)
    {
      GtkButton *button = GTK_BUTTON (gtk_builder_get_object (builder, buttons[i]));

      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (button)), offer);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, offer,
                                      -1);
      gtk_widget_set_visible (GTK_WIDGET (button),
                              ck_session_get_options (session).variant == CK_VARIANT_ENGLISH);
      g_signal_connect_object (button, "clicked", G_CALLBACK (accept_offer), session,
                               G_CONNECT_SWAPPED);
    }

  return g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "welcome")));
}
