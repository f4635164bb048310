/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-announce.h"

#include "ui/compat/ck-compat.h"

#define DESCRIPTION_KEY "ck-description"

struct _CkAnnouncer
{
  AdwBin parent_instance;

  GtkWidget *status;
  GString *pending;
  guint idle_id;
  GtkWidget *described; /* weak */
};

G_DEFINE_FINAL_TYPE (CkAnnouncer, ck_announcer, ADW_TYPE_BIN)

static void
set_description (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

static void
forget_description (CkAnnouncer *self)
{
  if (self->described == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->described, self);
  set_description (self->described,
                   g_object_get_data (G_OBJECT (self->described), DESCRIPTION_KEY));
  g_clear_weak_pointer (&self->described);
}

static void
on_focus_changed (CkAnnouncer *self)
{
  if (!gtk_widget_is_focus (self->described))
    forget_description (self);
}

/* Without announcements, the one change that a screen reader always speaks is to the description
 * of what has the focus. */
static void
describe_focus (CkAnnouncer *self, const char *text)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  GtkWidget *focus = window != NULL ? gtk_window_get_focus (window) : NULL;

  forget_description (self);

  if (focus == NULL)
    return;

  g_set_weak_pointer (&self->described, focus);
  g_signal_connect_swapped (focus, "notify::has-focus", G_CALLBACK (on_focus_changed), self);
  set_description (focus, text);
}

static void
speak (gpointer user_data)
{
  CkAnnouncer *self = user_data;
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  self->idle_id = 0;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->status), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->pending->str, -1);

  if (window != NULL && !ck_compat_announce (GTK_WIDGET (window), self->pending->str))
    describe_focus (self, self->pending->str);

  g_string_truncate (self->pending, 0);
}

static void
ck_announcer_dispose (GObject *object)
{
  CkAnnouncer *self = CK_ANNOUNCER (object);

  forget_description (self);
  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_pointer (&self->status, gtk_widget_unparent);

  G_OBJECT_CLASS (ck_announcer_parent_class)->dispose (object);
}

static void
ck_announcer_finalize (GObject *object)
{
  CkAnnouncer *self = CK_ANNOUNCER (object);

  g_string_free (self->pending, TRUE);

  G_OBJECT_CLASS (ck_announcer_parent_class)->finalize (object);
}

static void
ck_announcer_class_init (CkAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ck_announcer_dispose;
  G_OBJECT_CLASS (klass)->finalize = ck_announcer_finalize;
}

static void
ck_announcer_init (CkAnnouncer *self)
{
  self->pending = g_string_new (NULL);
  self->status =
      g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, "can-target",
                    FALSE, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_set_parent (self->status, GTK_WIDGET (self));
}

void
ck_announce (GtkWidget *from, const char *text)
{
  CkAnnouncer *self = CK_ANNOUNCER (gtk_widget_get_ancestor (from, CK_TYPE_ANNOUNCER));

  if (self == NULL || !gtk_widget_get_mapped (from))
    return;

  /* A title needs a full stop, to be heard apart from what follows. */
  if (self->pending->len > 0)
    g_string_append (self->pending,
                     g_ascii_ispunct (self->pending->str[self->pending->len - 1]) ? " " : ". ");

  g_string_append (self->pending, text);

  if (self->idle_id == 0)
    self->idle_id = g_idle_add_once (speak, self);
}

void
ck_describe (GtkWidget *widget, const char *text)
{
  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (text), g_free);
  set_description (widget, text);
}

void
ck_name_by_tooltip (GtkWidget *widget)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_widget_get_tooltip_text (widget), -1);
}
