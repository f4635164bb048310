/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/ck-game-caption.h"

#include <glib/gi18n.h>

#include "model/library/ck-statistics.h"
#include "ui/common/ck-text.h"
#include "ui/common/ck-words.h"

#define SEPARATOR " · "
#define MAX_PART_CHARACTERS 200

static void
add_part (GString *line, const char *part)
{
  g_autofree char *start = NULL;

  if (part == NULL)
    return;

  start = ck_shorten_text (part, MAX_PART_CHARACTERS);
  g_string_append_printf (line, "%s%s", line->len > 0 ? SEPARATOR : "", start);
}

static void
take_part (GString *line, char *part)
{
  add_part (line, part);
  g_free (part);
}

static char *
describe_length (const CkGameSummary *summary)
{
  guint n_moves = (summary->n_plies + 1) / 2;

  return g_strdup_printf (ngettext ("%u move", "%u moves", n_moves), n_moves);
}

static char *
describe_time (gint64 time_sec)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (time_sec);

  if (time == NULL)
    return NULL;

  if (g_date_time_get_year (time) == g_date_time_get_year (now) &&
      g_date_time_get_day_of_year (time) == g_date_time_get_day_of_year (now))
    /* Translators: a time of today, for g_date_time_format (): “Today, 18:04”. */
    /* xgettext: no-c-format */
    return g_date_time_format (time, _ ("Today, %H:%M"));

  /* Translators: a date, for g_date_time_format (): “1 Mar 2026”. */
  /* xgettext: no-c-format */
  return g_date_time_format (time, _ ("%-d %b %Y"));
}

static void
describe_outcome (CkGameCaption *caption, CkGameItem *item)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);
  CkScore score;

  caption->result = ck_words_for_result (summary->result);

  if (summary->fault != NULL)
    {
      /* Translators: the first is of a game of another kind of draughts. */
      caption->result = summary->is_other_variant ? _ ("Other variant") : C_ ("game", "Problem");
      caption->result_class = "faulty";
    }
  else if (ck_score_for_game (summary, &score) && score != CK_SCORE_DRAWN)
    {
      caption->result = score == CK_SCORE_WON ? C_ ("game", "Won") : C_ ("game", "Lost");
      caption->result_class = score == CK_SCORE_WON ? "won" : "lost";
    }
}

static void
describe_past_game (CkGameCaption *caption, CkGameItem *item, GString *details, GString *context)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);

  if (ck_players_get_mode (summary->seats) == CK_MODE_COMPUTER)
    {
      caption->title =
          g_strdup (summary->players[ck_side_other (ck_players_get_colour (summary->seats))]);
      /* Translators: the side that the person played. */
      add_part (details, ck_players_get_colour (summary->seats) == CK_SIDE_DARK ? _ ("As Dark")
                                                                                : _ ("As Light"));
    }
  else
    {
      caption->title = g_strdup (_ ("Two Players"));
    }

  take_part (details, describe_length (summary));
  /* Translators: of a game with a hint or a move taken back. */
  add_part (details, summary->is_assisted ? C_ ("game", "Assisted") : NULL);
  take_part (context, describe_time (summary->time_sec));
}

static char *
describe_players (const CkGameSummary *summary)
{
  const char *dark = summary->players[CK_SIDE_DARK];
  const char *light = summary->players[CK_SIDE_LIGHT];

  /* Translators: the players of Dark and of Light. */
  return g_strdup_printf (_ ("%1$s – %2$s"), dark != NULL ? dark : "?",
                          light != NULL ? light : "?");
}

static void
describe_opened_game (CkGameCaption *caption, CkGameItem *item, GString *details, GString *context)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);
  gboolean has_players =
      summary->players[CK_SIDE_DARK] != NULL || summary->players[CK_SIDE_LIGHT] != NULL;
  g_autoptr (GString) title = g_string_new (NULL);

  if (has_players)
    take_part (title, describe_players (summary));
  else if (summary->event != NULL)
    add_part (title, summary->event);
  else
    take_part (title, g_strdup_printf (_ ("Game %u"), summary->number));

  caption->title = g_strdup (title->str);
  /* Translators: the number of a game in its file. */
  take_part (context, g_strdup_printf (_ ("No. %u"), summary->number));

  if (summary->fault != NULL)
    {
      add_part (details, summary->fault);
      take_part (context, g_strdup_printf (_ ("Line %u"), summary->fault_line));
    }
  else
    {
      take_part (details, summary->n_plies > 0 ? describe_length (summary) : NULL);
      add_part (details, has_players ? summary->event : NULL);
      /* Translators: of a game whose file gives another result than its last position. */
      add_part (details, summary->warning != NULL ? _ ("Result corrected") : NULL);
    }

  add_part (context, summary->date);
}

void
ck_game_caption_init (CkGameCaption *caption, CkGameItem *item)
{
  const CkGameSummary *summary = ck_game_item_get_summary (item);
  GString *details = g_string_new (NULL);
  GString *context = g_string_new (NULL);

  *caption = (CkGameCaption){ 0 };
  describe_outcome (caption, item);

  if (ck_game_item_get_id (item) != NULL)
    describe_past_game (caption, item, details, context);
  else
    describe_opened_game (caption, item, details, context);

  add_part (context, summary->is_from_set_position ? _ ("Set position") : summary->opening);
  caption->details = g_string_free (details, FALSE);
  caption->context = g_string_free (context, FALSE);
}

void
ck_game_caption_clear (CkGameCaption *caption)
{
  g_clear_pointer (&caption->title, g_free);
  g_clear_pointer (&caption->details, g_free);
  g_clear_pointer (&caption->context, g_free);
}

char *
ck_game_caption_to_string (const CkGameCaption *caption)
{
  const char *parts[] = { caption->result, caption->details, caption->context };
  GString *text = g_string_new (caption->title);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL && *parts[i] != '\0')
      g_string_append_printf (text, ", %s", parts[i]);

  g_string_replace (text, SEPARATOR, ", ", 0);

  return g_string_free (text, FALSE);
}
