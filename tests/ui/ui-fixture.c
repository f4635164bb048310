/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui-fixture.h"

#include <signal.h>
#include <sys/prctl.h>

#include "ui/compat/ck-compat.h"

#define SETTLING_FRAMES 3

static void
end_with_parent (gpointer unused)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static gboolean
start_display (void)
{
  const char *command[] = { "Xvfb",     "-displayfd",   "1",         "-screen",
                            "0",        "1280x1024x24", "-nolisten", "tcp",
                            "-noreset", "-extension",   "GLX",       NULL };
  g_autoptr (GError) error = NULL;
  char name[16] = ":";
  int output;

  if (!g_spawn_async_with_pipes (NULL, (char **) command, NULL,
                                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                     G_SPAWN_STDERR_TO_DEV_NULL,
                                 end_with_parent, NULL, NULL, NULL, &output, NULL, &error))
    {
      g_assert_error (error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT);
      return FALSE;
    }

  /* The server writes its number once it is ready. */
  for (gsize i = 1; name[i - 1] != '\n' && i + 1 < sizeof name; i++)
    g_assert_cmpint (read (output, &name[i], 1), ==, 1);

  g_setenv ("DISPLAY", g_strchomp (name), TRUE);

  return TRUE;
}

static void
load_style (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  GdkDisplay *display = gdk_display_get_default ();

  gtk_css_provider_load_from_resource (style, RESOURCE_PATH "/style.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (display),
                                    RESOURCE_PATH "/icons");
}

void
ck_ui_test_init (int *argc, char ***argv)
{
  /* Nothing of the desktop that runs the tests, and no GL: Mesa is slow to load, and leaks. */
  static const char *const environment[][2] = {
    { "ADW_DISABLE_PORTAL", "1" },
    { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
    { "DBUS_SYSTEM_BUS_ADDRESS", "disabled:" },
    { "GDK_BACKEND", "x11" },
    { "GDK_DPI_SCALE", "1" },
    { "GDK_SCALE", "1" },
    { "GIO_USE_VFS", "local" },
    { "GSK_RENDERER", "cairo" },
    { "GTK_A11Y", "test" },
    { "XDG_CONFIG_HOME", "/nonexistent" },
    { "__EGL_VENDOR_LIBRARY_FILENAMES", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (environment); i++)
    g_setenv (environment[i][0], environment[i][1], TRUE);

  if (!start_display ())
    {
      g_print ("1..0 # SKIP needs Xvfb\n");
      exit (EXIT_SUCCESS);
    }

  g_test_init (argc, argv, NULL);
  g_set_application_name ("Checkers");
  adw_init ();
  ck_compat_init ();
  load_style ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

GtkWindow *
ck_ui_test_show (gpointer widget, int width, int height)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", widget, "decorated", FALSE,
                                    "default-width", width, "default-height", height, NULL);

  gtk_window_present (window);
  ck_ui_test_settle (window);

  return window;
}

void
ck_ui_test_resize (GtkWindow *window, int width, int height)
{
  gtk_window_set_default_size (window, width, height);
  ck_test_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) == width &&
                      gtk_widget_get_height (GTK_WIDGET (window)) == height);
  ck_ui_test_settle (window);
}

static gboolean
on_frame (GtkWidget *window, GdkFrameClock *clock, gpointer user_data)
{
  *(gboolean *) user_data = TRUE;

  return G_SOURCE_REMOVE;
}

void
ck_ui_test_settle (gpointer widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  ck_test_wait_until (gtk_widget_get_mapped (window) && gtk_widget_get_width (window) > 0);

  for (int i = 0; i < SETTLING_FRAMES; i++)
    {
      gboolean has_come = FALSE;

      gtk_widget_add_tick_callback (window, on_frame, &has_come, NULL);
      ck_test_wait_until (has_come);

      while (g_main_context_iteration (NULL, FALSE))
        ;
    }
}

static GtkWidget *
find (GtkWidget *widget, GType type, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) &&
      (text == NULL || g_str_equal (text, gtk_label_get_text (GTK_LABEL (widget)))))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, type, text);

  return found;
}

gpointer
ck_ui_test_find (gpointer holder, GType type)
{
  return find (holder, type, NULL);
}

GtkLabel *
ck_ui_test_find_label (gpointer holder, const char *text)
{
  return GTK_LABEL (find (holder, GTK_TYPE_LABEL, text));
}

GdkRectangle
ck_ui_test_locate (gpointer widget, gpointer holder)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, holder, &bounds));

  return (GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y, (int) bounds.size.width,
                         (int) bounds.size.height };
}

guint32
ck_ui_test_get_pixel (gpointer widget, int x, int y)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  guint32 pixel = 0;

  ck_ui_test_settle (widget);
  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                         node, &GRAPHENE_RECT_INIT (x, y, 1, 1));
  gdk_texture_download (texture, (guchar *) &pixel, sizeof pixel);

  return pixel;
}

static gboolean
has_key (GtkShortcutTrigger *trigger, GtkShortcutTrigger *key)
{
  if (!GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return gtk_shortcut_trigger_equal (trigger, key);

  return has_key (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)), key) ||
         has_key (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)), key);
}

static gboolean
run_shortcut (GListModel *shortcuts, GtkWidget *widget, GtkShortcutTrigger *key)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (has_key (gtk_shortcut_get_trigger (shortcut), key) &&
          gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                        gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }

  return FALSE;
}

gboolean
ck_ui_test_press (GtkWindow *window, const char *accelerator)
{
  g_autoptr (GtkShortcutTrigger) key = gtk_shortcut_trigger_parse_string (accelerator);

  g_assert_nonnull (key);

  for (GtkWidget *widget = gtk_window_get_focus (window); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

          if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
              run_shortcut (G_LIST_MODEL (controller), widget, key))
            return TRUE;
        }
    }

  return FALSE;
}

static void
add_one (int *counter)
{
  (*counter)++;
}

void
ck_ui_test_count (gpointer object, const char *signal, int *counter)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (add_one), counter);
}
