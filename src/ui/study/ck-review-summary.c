/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ck-review-summary.h"

#include <glib/gi18n.h>

#include "model/ck-names.h"
#include "ui/board/ck-diagram.h"
#include "ui/common/ck-coach-words.h"
#include "ui/study/ck-study-words.h"

#define PIECE_SIZE 16
#define FIRST_COUNT_COLUMN 2
#define NAMES_ROW 1

struct _CkReviewSummary
{
  GtkGrid parent_instance;

  CkStudy *study; /* which outlives its page's widgets */
  GtkLabel *story;
  GtkLabel *names[CK_N_SIDES];
  GtkLabel *counts[CK_N_SIDES][CK_N_VERDICTS];
};

G_DEFINE_FINAL_TYPE (CkReviewSummary, ck_review_summary, GTK_TYPE_GRID)

/* The worst come first, since a small window shows only the top. */
static int
get_row (CkVerdict verdict)
{
  return NAMES_ROW + CK_N_VERDICTS - (int) verdict;
}

static void
update (CkReviewSummary *self)
{
  CkReview *review = ck_study_get_review (self->study);
  g_autofree char *story = ck_review_dup_story (review);

  gtk_label_set_text (self->story, story != NULL ? story : _ ("Going through the game…"));

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    {
      const CkPlayer *player =
          &ck_sheet_get_document (ck_study_get_sheet (self->study))->players[side];
      g_autofree char *name = ck_study_dup_player (self->study, side);

      gtk_label_set_text (self->names[side],
                          player->is_computer ? ck_names_get_level (player->level) : name);
    }

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    for (CkVerdict verdict = CK_VERDICT_BEST; verdict < CK_N_VERDICTS; verdict++)
      {
        GtkLabel *label = self->counts[side][verdict];
        guint count = ck_review_count_verdicts (review, side, verdict);
        g_autofree char *text = g_strdup_printf ("%u", count);
        /* Translators: a kind of move, a side and a count, such as "Blunders, Dark: 2" */
        g_autofree char *name = g_strdup_printf (_ ("%s, %s: %u"), ck_words_for_verdicts (verdict),
                                                 ck_names_get_side (side), count);

        gtk_label_set_text (label, text);
        gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                        -1);
      }
}

static void
add_heading (CkReviewSummary *self, CkSide side)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *piece = ck_diagram_new (PIECE_SIZE);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL);

  ck_diagram_set_piece (CK_DIAGRAM (piece), ck_piece_make (side, FALSE));
  gtk_widget_set_valign (piece, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (label, "caption-heading");
  gtk_box_append (GTK_BOX (box), piece);
  gtk_box_append (GTK_BOX (box), label);
  self->names[side] = GTK_LABEL (label);
  gtk_grid_attach (GTK_GRID (self), box, FIRST_COUNT_COLUMN + (int) side, NAMES_ROW, 1, 1);
}

static void
add_row (CkReviewSummary *self, CkVerdict verdict)
{
  GtkGrid *grid = GTK_GRID (self);
  GtkWidget *mark = g_object_new (GTK_TYPE_LABEL, "label", ck_verdict_get_mark (verdict),
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", ck_words_for_verdicts (verdict),
                                  "xalign", 0.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (mark, "heading");
  gtk_widget_add_css_class (mark, ck_verdict_get_style_class (verdict));
  gtk_grid_attach (grid, mark, 0, get_row (verdict), 1, 1);
  gtk_grid_attach (grid, name, 1, get_row (verdict), 1, 1);

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    {
      GtkWidget *count = gtk_label_new (NULL);

      gtk_widget_add_css_class (count, "numeric");
      gtk_grid_attach (grid, count, FIRST_COUNT_COLUMN + (int) side, get_row (verdict), 1, 1);
      self->counts[side][verdict] = GTK_LABEL (count);
    }
}

static void
ck_review_summary_class_init (CkReviewSummaryClass *klass)
{
}

static void
ck_review_summary_init (CkReviewSummary *self)
{
  self->story = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "margin-bottom", 9, NULL);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->story), 0, 0, FIRST_COUNT_COLUMN + CK_N_SIDES,
                   1);
  gtk_grid_set_column_spacing (GTK_GRID (self), 12);
  gtk_grid_set_row_spacing (GTK_GRID (self), 1);

  for (CkVerdict verdict = CK_VERDICT_BLUNDER; verdict >= CK_VERDICT_BEST; verdict--)
    add_row (self, verdict);

  for (CkSide side = 0; side < CK_N_SIDES; side++)
    add_heading (self, side);
}

void
ck_review_summary_follow (CkReviewSummary *self, CkStudy *study)
{
  g_return_if_fail (CK_IS_REVIEW_SUMMARY (self));

  self->study = study;
  g_signal_connect_object (ck_study_get_review (study), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}
