/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ck-puzzle-page.h"

#include <glib/gi18n.h>

#include "formats/pdn/ck-pdn-writer.h"
#include "model/learn/ck-puzzle-session.h"
#include "ui/common/ck-navigation.h"
#include "ui/common/ck-properties.h"
#include "ui/common/ck-words.h"
#include "ui/learn/ck-exercise-view.h"

struct _CkPuzzlePage
{
  CkSubpage parent_instance;

  CkProgress *progress;
  CkThinker *thinker;
  CkPuzzleSession *session;

  CkExerciseView *view;
  GtkWidget *analyse_button;
};

G_DEFINE_FINAL_TYPE (CkPuzzlePage, ck_puzzle_page, CK_TYPE_SUBPAGE)

enum
{
  PROP_PROGRESS = 1,
  PROP_THINKER,
};

char *
ck_describe_solved (guint n_solved, guint n_puzzles)
{
  /* Translators: these are puzzles. The plural follows the first number. */
  return g_strdup_printf (ngettext ("%u of %u solved", "%u of %u solved", n_solved), n_solved,
                          n_puzzles);
}

static void
update (CkPuzzlePage *self)
{
  CkExercise *exercise = ck_exercise_view_get_exercise (self->view);
  GPtrArray *puzzles = ck_puzzle_session_get_puzzles (self->session);
  guint n_solved = ck_puzzles_count_solved (puzzles, self->progress);
  g_autofree char *solved = ck_describe_solved (n_solved, puzzles->len);
  gboolean is_done = ck_exercise_get_state (exercise) == CK_EXERCISE_DONE;
  const char *next_label = is_done ? _ ("_Next Puzzle") : _ ("_Skip");

  ck_subpage_set_subtitle (CK_SUBPAGE (self), solved);
  ck_exercise_view_set_heading (self->view,
                                ck_words_for_turn (ck_exercise_get_step (exercise)->side),
                                (double) n_solved / puzzles->len);
  ck_exercise_view_set_next_label (
      self->view, ck_puzzle_session_has_next (self->session) ? next_label : _ ("_Finish"));
  gtk_widget_set_visible (self->analyse_button, is_done);
}

static void
on_next (CkPuzzlePage *self)
{
  if (ck_puzzle_session_has_next (self->session))
    ck_puzzle_session_advance (self->session);
  else
    ck_navigation_pop (GTK_WIDGET (self));
}

static void
on_analyse_clicked (CkPuzzlePage *self)
{
  const CkGame *solution = ck_puzzle_session_get_puzzle (self->session)->solution;
  g_autoptr (CkDocument) document = ck_document_new (solution);
  g_autofree char *text = ck_pdn_write (document);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.study-text", "s", text);
}

static void
ck_puzzle_page_closed (CkSubpage *page)
{
  ck_exercise_view_close (CK_PUZZLE_PAGE (page)->view);
}

static void
ck_puzzle_page_dispose (GObject *object)
{
  g_clear_object (&CK_PUZZLE_PAGE (object)->session);

  G_OBJECT_CLASS (ck_puzzle_page_parent_class)->dispose (object);
}

static void
ck_puzzle_page_constructed (GObject *object)
{
  CkPuzzlePage *self = CK_PUZZLE_PAGE (object);
  CkExercise *exercise;

  G_OBJECT_CLASS (ck_puzzle_page_parent_class)->constructed (object);

  exercise = ck_exercise_view_create_exercise (self->view, self->thinker);
  g_signal_connect_object (exercise, "started", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (exercise, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
ck_puzzle_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CkPuzzlePage *self = CK_PUZZLE_PAGE (object);

  switch (id)
    {
    case PROP_PROGRESS:
      self->progress = g_value_dup_object (value);
      break;
    case PROP_THINKER:
      self->thinker = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ck_puzzle_page_finalize (GObject *object)
{
  CkPuzzlePage *self = CK_PUZZLE_PAGE (object);

  g_clear_object (&self->progress);
  g_clear_object (&self->thinker);

  G_OBJECT_CLASS (ck_puzzle_page_parent_class)->finalize (object);
}

static void
ck_puzzle_page_class_init (CkPuzzlePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ck_puzzle_page_constructed;
  object_class->set_property = ck_puzzle_page_set_property;
  object_class->finalize = ck_puzzle_page_finalize;
  object_class->dispose = ck_puzzle_page_dispose;
  CK_SUBPAGE_CLASS (klass)->closed = ck_puzzle_page_closed;

  ck_class_install_model (klass, PROP_PROGRESS, "progress", CK_TYPE_PROGRESS);
  ck_class_install_model (klass, PROP_THINKER, "thinker", CK_TYPE_THINKER);

  g_type_ensure (CK_TYPE_EXERCISE_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/learn/ck-puzzle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CkPuzzlePage, view);
  gtk_widget_class_bind_template_child (widget_class, CkPuzzlePage, analyse_button);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_analyse_clicked);
}

static void
ck_puzzle_page_init (CkPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ck_puzzle_page_open (GtkWidget *from,
                     CkProgress *progress,
                     CkThinker *thinker,
                     CkPuzzleSet set,
                     GPtrArray *built_in)
{
  g_autoptr (GPtrArray) puzzles = ck_puzzle_set_list (set, built_in, progress);
  CkPuzzlePage *self;

  if (puzzles->len == 0)
    return;

  self = g_object_new (CK_TYPE_PUZZLE_PAGE, "progress", progress, "thinker", thinker, "title",
                       ck_puzzle_set_get_name (set), NULL);
  self->session =
      ck_puzzle_session_new (ck_exercise_view_get_exercise (self->view), progress, puzzles);
  ck_puzzle_session_advance (self->session);
  ck_navigation_push (from, CK_SUBPAGE (self));
}
