/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ck-verdict-card.h"

#include <glib/gi18n.h>

#include "coach/ck-assess.h"
#include "coach/ck-explain.h"
#include "model/ck-names.h"
#include "ui/common/ck-announce.h"
#include "ui/common/ck-coach-words.h"
#include "ui/common/ck-text.h"

struct _CkVerdictCard
{
  GtkBox parent_instance;

  GtkLabel *badge;
  GtkLabel *title;
  GtkLabel *move;
  GtkLabel *refusal;
  GtkLabel *sentence;
  GtkLabel *line;
};

G_DEFINE_FINAL_TYPE (CkVerdictCard, ck_verdict_card, GTK_TYPE_BOX)

/* What the card says. Only the title is always there. */
typedef struct
{
  const char *title;
  const CkVerdict *verdict;
  CkSide side;
  const CkMove *move;
  const char *sentence;
  const CkLine *line;
} Words;

static char *
name_move (const Words *words)
{
  g_autofree char *move = ck_move_to_string (*words->move);

  return g_strjoin (", ", ck_names_get_side (words->side), move, NULL);
}

static void
say (CkVerdictCard *self, const Words *words)
{
  g_autofree char *move = words->move != NULL ? name_move (words) : NULL;
  g_autofree char *line = words->line != NULL ? ck_line_to_string (words->line) : NULL;
  g_autofree char *spoken = move != NULL
                                ? g_strjoin (". ", words->title, move, words->sentence, NULL)
                                : g_strjoin (". ", words->title, words->sentence, NULL);

  ck_label_set_text_or_hide (self->badge,
                             words->verdict != NULL ? ck_verdict_get_mark (*words->verdict) : NULL);
  ck_label_set_text_or_hide (self->title, words->title);
  ck_label_set_text_or_hide (self->move, move);
  ck_label_set_text_or_hide (self->sentence, words->sentence);
  ck_label_set_text_or_hide (self->line, line);

  if (words->verdict != NULL)
    gtk_widget_set_css_classes (
        GTK_WIDGET (self->badge),
        (const char *[]){ "verdict-badge", ck_verdict_get_style_class (*words->verdict), NULL });

  ck_announce (GTK_WIDGET (self), spoken);
}

static const char *
describe_standing (const CkJudgement *judgement, const CkLine *line)
{
  return ck_words_for_standing (judgement->position.turn == CK_SIDE_DARK ? line->score
                                                                         : -line->score);
}

/* Without a fault, the praise is said if there is any, and otherwise who stands better. */
static void
say_verdict (CkVerdictCard *self,
             const CkJudgement *judgement,
             const char *praise,
             gboolean with_line)
{
  g_autofree char *fault = ck_explain_fault (judgement);
  const char *otherwise =
      praise != NULL ? praise : describe_standing (judgement, &judgement->played);

  say (self, &(Words){
                 .title = ck_words_for_verdict (judgement->verdict),
                 .verdict = &judgement->verdict,
                 .side = judgement->position.turn,
                 .move = &judgement->played.moves[0],
                 .sentence = fault != NULL ? fault : otherwise,
                 .line = with_line ? ck_judgement_get_evidence (judgement) : NULL,
             });
}

static void
say_better (CkVerdictCard *self, const CkJudgement *judgement)
{
  g_autofree char *move = ck_move_to_string (judgement->best.moves[0]);
  g_autofree char *sentence =
      /* Translators: a move, such as 11-15, and a whole sentence, such as "The game is even." */
      g_strdup_printf (_ ("After %s: %s"), move, describe_standing (judgement, &judgement->best));

  say (self, &(Words){
                 .title = _ ("Better Move"),
                 .verdict = &(CkVerdict){ CK_VERDICT_BEST },
                 .side = judgement->position.turn,
                 .move = &judgement->best.moves[0],
                 .sentence = sentence,
                 .line = &judgement->best,
             });
}

static void
say_attempt (CkVerdictCard *self, const CkJudgement *attempt)
{
  say_verdict (self, attempt,
               attempt->verdict == CK_VERDICT_BEST
                   ? _ ("Well done: there is no better move.")
                   : _ ("Well done: this is nearly as strong as the best move."),
               FALSE);
}

static void
ck_verdict_card_class_init (CkVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/coach/ck-verdict-card.ui");
  gtk_widget_class_bind_template_child (widget_class, CkVerdictCard, badge);
  gtk_widget_class_bind_template_child (widget_class, CkVerdictCard, title);
  gtk_widget_class_bind_template_child (widget_class, CkVerdictCard, move);
  gtk_widget_class_bind_template_child (widget_class, CkVerdictCard, refusal);
  gtk_widget_class_bind_template_child (widget_class, CkVerdictCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, CkVerdictCard, line);
}

static void
ck_verdict_card_init (CkVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ck_verdict_card_show (CkVerdictCard *self, CkWalkthrough *walk)
{
  const CkJudgement *judgement = ck_walkthrough_get_judgement (walk);
  CkScene scene = ck_walkthrough_get_scene (walk);

  if (judgement == NULL || scene == CK_SCENE_CHECKING)
    say (self, &(Words){ .title = _ ("Thinking…") });
  else if (scene == CK_SCENE_BETTER)
    say_better (self, judgement);
  else if (scene == CK_SCENE_TRIED)
    say_attempt (self, ck_walkthrough_get_attempt (walk));
  else if (ck_walkthrough_get_attempt (walk) != NULL)
    say_verdict (self, ck_walkthrough_get_attempt (walk), NULL, TRUE);
  else if (scene == CK_SCENE_TRYING)
    say (self, &(Words){ .title = _ ("Your Turn"),
                         .sentence = judgement->position.turn == CK_SIDE_DARK
                                         ? _ ("Find a better move for Dark.")
                                         : _ ("Find a better move for Light.") });
  else if (ck_walkthrough_is_at_slide (walk) && !ck_walkthrough_is_at_fault (walk))
    say (
        self,
        &(Words){
            .title = _ ("Turning Point"),
            .side = judgement->position.turn,
            .move = &judgement->played.moves[0],
            .sentence = _ (
                "No single move was found to lose the game, but the position slipped most around here.") });
  else
    say_verdict (self, judgement, NULL, scene == CK_SCENE_WHY);
}

void
ck_verdict_card_show_refusal (CkVerdictCard *self, CkTable *table)
{
  ck_label_set_text_or_hide (self->refusal, ck_refusal_describe (ck_table_get_refusal (table)));
}
