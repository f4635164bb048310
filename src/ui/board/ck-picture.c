/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ck-picture.h"

#include <glib/gi18n.h>

#include "model/library/ck-disk.h"
#include "ui/board/ck-board-settings.h"
#include "ui/board/ck-numbers.h"
#include "ui/common/ck-file-chooser.h"
#include "ui/common/ck-toast.h"

#define SQUARE_PIXELS 128

typedef struct
{
  GtkWidget *from;
  CkPosition position;
  CkSide bottom;
  const CkTheme *theme;
  gboolean shows_numbers;
} Picture;

static void
picture_free (gpointer data)
{
  Picture *picture = data;

  g_object_unref (picture->from);
  g_free (picture);
}

static GskRenderNode *
draw (const Picture *picture)
{
  g_auto (CkPainter) painter = { .variant = picture->position.variant,
                                 .flipped = picture->bottom == CK_SIDE_DARK };
  g_auto (CkNumbers) numbers = { 0 };
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  ck_painter_set_up (&painter, picture->theme, SQUARE_PIXELS, 1);
  if (picture->shows_numbers)
    ck_numbers_set_up (&numbers, &painter, gtk_widget_get_pango_context (picture->from));

  ck_painter_draw_squares (&painter, snapshot);
  ck_numbers_draw (&numbers, &painter, snapshot);
  ck_painter_draw_pieces (&painter, snapshot, &picture->position,
                          ck_position_occupied (&picture->position));

  return gtk_snapshot_free_to_node (snapshot);
}

static void
write_in_thread (GTask *task, gpointer file, gpointer texture, GCancellable *cancellable)
{
  g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (texture);
  GError *error = NULL;

  if (ck_disk_write_file (file, png, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) from = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  g_application_release (g_application_get_default ());

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      ck_toast_show_text (from, _ ("Picture saved"));
      return;
    }

  message = g_strdup_printf (_ ("The picture could not be saved: %s"), error->message);
  ck_show_problem (from, message);
}

static void
on_file_chosen (GFile *file, gpointer user_data)
{
  Picture *picture = user_data;
  GtkNative *native = gtk_widget_get_native (picture->from);
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GTask) task = NULL;

  if (native == NULL)
    return;

  node = draw (picture);
  task = g_task_new (file, NULL, on_written, g_object_ref (picture->from));
  g_task_set_task_data (task,
                        gsk_renderer_render_texture (gtk_native_get_renderer (native), node, NULL),
                        g_object_unref);
  g_application_hold (g_application_get_default ());
  g_task_run_in_thread (task, write_in_thread);
}

void
ck_picture_save (GtkWidget *from, const CkPosition *position, CkSide bottom)
{
  CkBoardSettings *settings = ck_board_settings_get_default ();
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  /* Translators: the name of a picture's file, without its ending */
  g_autofree char *name = g_strconcat (_ ("Position"), ".png", NULL);
  Picture *picture = g_new0 (Picture, 1);

  picture->from = g_object_ref (from);
  picture->position = *position;
  picture->bottom = bottom;
  picture->theme = ck_board_settings_get_theme (settings);
  picture->shows_numbers = ck_board_settings_get_show_numbers (settings);

  gtk_file_filter_set_name (filter, _ ("PNG Pictures"));
  gtk_file_filter_add_suffix (filter, "png");
  ck_choose_file (from, _ ("Save Picture"), filter, name, on_file_chosen, picture, picture_free);
}
