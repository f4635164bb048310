/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/ck-board-layout.h"

#include "ui/board/ck-board.h"
#include "ui/compat/ck-compat.h"

#define MIN_BOARD_SIZE 128
#define NATURAL_BOARD_SIZE 560
#define MIN_COLUMN_WIDTH 264
#define MAX_COLUMN_WIDTH 380
#define MIN_MOVES_HEIGHT 72
/* Below these, room is too dear for wide margins, and for strips along a board with a column. */
#define COMPACT_SIZE 480
#define LOW_HEIGHT 440

/* In the order of the Tab key. Each is also the id of its property. */
typedef enum
{
  TOP = 1,
  BOARD,
  BOTTOM,
  PANEL,
  MOVES,
  CONTROLS,
  N_PARTS
} Part;

struct _CkBoardLayout
{
  GtkWidget parent_instance;

  GtkWidget *parts[N_PARTS];
};

G_DEFINE_FINAL_TYPE (CkBoardLayout, ck_board_layout, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget **parts;
  int width;
  int height;
  int margin;
  int gap;
  gboolean is_rtl;
} Room;

static gboolean
has_part (const Room *room, Part part)
{
  return room->parts[part] != NULL && gtk_widget_get_visible (room->parts[part]);
}

static int
get_min_width (const Room *room, Part part)
{
  int minimum = 0;

  if (has_part (room, part))
    gtk_widget_measure (room->parts[part], GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL,
                        NULL);

  return minimum;
}

static int
get_min_column_width (const Room *room)
{
  int minimum = 0;

  for (Part part = TOP; part < N_PARTS; part++)
    minimum = MAX (minimum, get_min_width (room, part));

  return minimum;
}

/* With the gap that goes with the part. */
static int
get_height (const Room *room, Part part, int width, gboolean natural)
{
  int sizes[2] = { 0, 0 };

  if (!has_part (room, part))
    return 0;

  gtk_widget_measure (room->parts[part], GTK_ORIENTATION_VERTICAL,
                      MAX (width, get_min_width (room, part)), &sizes[0], &sizes[1], NULL, NULL);

  return sizes[natural] + room->gap;
}

static int
get_strips_height (const Room *room, int width)
{
  return get_height (room, TOP, width, FALSE) + get_height (room, BOTTOM, width, FALSE);
}

/* Places a part at the top of the box, and takes its height, gap included, off the box. */
static void
place (const Room *room, Part part, GtkAllocation *box, int height)
{
  GtkAllocation at = *box;

  if (!has_part (room, part))
    return;

  at.width = MAX (at.width, get_min_width (room, part));
  at.height = MAX (height, get_height (room, part, at.width, FALSE)) - room->gap;
  if (room->is_rtl)
    at.x = room->width - at.x - at.width;

  gtk_widget_size_allocate (room->parts[part], &at, -1);
  box->y += at.height + room->gap;
  box->height -= at.height + room->gap;
}

static void
place_column (const Room *room, GtkAllocation *box)
{
  int spare = box->height + room->gap - get_height (room, CONTROLS, box->width, FALSE);
  int panel = MIN (get_height (room, PANEL, box->width, TRUE), spare);
  int least_moves = MAX (get_height (room, MOVES, box->width, FALSE), MIN_MOVES_HEIGHT);
  gboolean shows_moves = has_part (room, MOVES) && spare - panel >= least_moves;

  if (has_part (room, MOVES))
    gtk_widget_set_child_visible (room->parts[MOVES], shows_moves);

  place (room, PANEL, box, shows_moves ? panel : spare);
  if (shows_moves)
    place (room, MOVES, box, spare - panel);
  place (room, CONTROLS, box, 0);
}

/* Whole pixels for every square keep their edges sharp. */
static int
round_board_size (const Room *room, int size)
{
  GtkWidget *board = room->parts[BOARD];

  size = MAX (size, MIN_BOARD_SIZE);

  return CK_IS_BOARD (board) ? size - size % ck_board_count_rows (CK_BOARD (board)) : size;
}

static int
get_size_above_column (const Room *room)
{
  int width = room->width - 2 * room->margin;
  int rest = get_strips_height (room, width) + get_height (room, PANEL, width, FALSE) +
             get_height (room, CONTROLS, width, FALSE);

  return MIN (width, room->height - 2 * room->margin - rest);
}

static int
get_size_beside_column (const Room *room)
{
  int column = MAX (get_min_column_width (room), MIN_COLUMN_WIDTH);
  int strips = room->height < LOW_HEIGHT ? 0 : get_strips_height (room, column);

  return MIN (room->width - 3 * room->margin - column, room->height - 2 * room->margin - strips);
}

/* A strip is as wide as the board, or wider if its text needs that and the column is. */
static void
place_strip (const Room *room, Part part, GtkAllocation *box, int column_width)
{
  GtkAllocation strip = *box;
  int natural = 0;

  if (has_part (room, part))
    gtk_widget_measure (room->parts[part], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL,
                        NULL);

  strip.width = CLAMP (natural, box->width, column_width);
  strip.x = (room->width - strip.width) / 2;
  place (room, part, &strip, 0);
  box->y = strip.y;
  box->height = strip.height;
}

static void
place_above_column (const Room *room, int size)
{
  int width = MIN (MAX (size, MAX_COLUMN_WIDTH), room->width - 2 * room->margin);
  GtkAllocation box = { (room->width - size) / 2, room->margin, size,
                        room->height - 2 * room->margin };

  place_strip (room, TOP, &box, width);
  place (room, BOARD, &box, size + room->gap);
  place_strip (room, BOTTOM, &box, width);

  box.x = (room->width - width) / 2;
  box.width = width;
  place_column (room, &box);
}

static void
place_beside_column (const Room *room, int size)
{
  gboolean is_low = room->height < LOW_HEIGHT;
  int height = is_low ? room->height - 2 * room->margin : size + get_strips_height (room, size);
  int width = MIN (room->width - 3 * room->margin - size, MAX_COLUMN_WIDTH);
  int x = (room->width - size - room->margin - width) / 2;
  int y = (room->height - height) / 2;
  GtkAllocation board = { x, is_low ? (room->height - size) / 2 : y, size, height };
  GtkAllocation column = { x + size + room->margin, y, width, height };
  int bottom = is_low ? get_height (room, BOTTOM, width, FALSE) : 0;

  place (room, TOP, is_low ? &column : &board, 0);
  place (room, BOARD, &board, size + room->gap);
  column.height -= bottom;
  place_column (room, &column);
  place (room, BOTTOM, is_low ? &column : &board, 0);
}

static void
ck_board_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gboolean is_compact = MIN (width, height) < COMPACT_SIZE;
  Room room = {
    .parts = CK_BOARD_LAYOUT (widget)->parts,
    .width = width,
    .height = height,
    .margin = is_compact ? 6 : 18,
    .gap = is_compact ? 4 : 9,
    .is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL,
  };
  int above = get_size_above_column (&room);
  int beside = get_size_beside_column (&room);

  if (beside >= above)
    place_beside_column (&room, round_board_size (&room, beside));
  else
    place_above_column (&room, round_board_size (&room, above));
}

static void
ck_board_layout_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  Room room = { .parts = CK_BOARD_LAYOUT (widget)->parts };
  gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = is_width ? get_min_column_width (&room) : MIN_BOARD_SIZE;
  *natural = MAX (*minimum, NATURAL_BOARD_SIZE + (is_width ? MIN_COLUMN_WIDTH : 0));
}

static GtkSizeRequestMode
ck_board_layout_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
set_part (CkBoardLayout *self, Part part, GtkWidget *child)
{
  GtkWidget *previous = NULL;

  g_clear_pointer (&self->parts[part], gtk_widget_unparent);
  self->parts[part] = child;

  for (Part earlier = TOP; earlier < part; earlier++)
    if (self->parts[earlier] != NULL)
      previous = self->parts[earlier];

  if (child != NULL)
    gtk_widget_insert_after (child, GTK_WIDGET (self), previous);
  if (child != NULL && part == MOVES)
    ck_compat_hide_while_unmapped (child);
}

/* GTK's own order goes by position, which changes with the window. */
static gboolean
ck_board_layout_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_forwards = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!is_forwards && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (ck_board_layout_parent_class)->focus (widget, direction);

  if (child == NULL)
    child = is_forwards ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);

  while (child != NULL &&
         !(gtk_widget_get_mapped (child) && gtk_widget_child_focus (child, direction)))
    child = is_forwards ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);

  return child != NULL;
}

static gboolean
ck_board_layout_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CK_BOARD_LAYOUT (widget)->parts[BOARD]);
}

static void
ck_board_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id < N_PARTS)
    set_part (CK_BOARD_LAYOUT (object), id, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_board_layout_dispose (GObject *object)
{
  for (Part part = TOP; part < N_PARTS; part++)
    set_part (CK_BOARD_LAYOUT (object), part, NULL);

  G_OBJECT_CLASS (ck_board_layout_parent_class)->dispose (object);
}

static void
ck_board_layout_class_init (CkBoardLayoutClass *klass)
{
  static const char *const names[N_PARTS] = {
    [TOP] = "top",     [BOARD] = "board", [BOTTOM] = "bottom",
    [PANEL] = "panel", [MOVES] = "moves", [CONTROLS] = "controls",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ck_board_layout_set_property;
  object_class->dispose = ck_board_layout_dispose;

  widget_class->get_request_mode = ck_board_layout_get_request_mode;
  widget_class->measure = ck_board_layout_measure;
  widget_class->size_allocate = ck_board_layout_size_allocate;
  widget_class->focus = ck_board_layout_focus;
  widget_class->grab_focus = ck_board_layout_grab_focus;

  for (Part part = TOP; part < N_PARTS; part++)
    g_object_class_install_property (
        object_class, part,
        g_param_spec_object (names[part], NULL, NULL, GTK_TYPE_WIDGET,
                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ck_board_layout_init (CkBoardLayout *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}
