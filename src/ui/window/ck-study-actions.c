/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/ck-study-actions.h"

#include "formats/pdn/ck-pdn-reader.h"
#include "model/library/ck-past-game.h"
#include "rules/ck-fen.h"
#include "ui/coach/ck-analysis-page.h"
#include "ui/coach/ck-review-page.h"
#include "ui/common/ck-toast.h"
#include "ui/study/ck-viewer-page.h"

static CkDocument *
dup_game (CkWindow *window, GVariant *parameter)
{
  const char *id = g_variant_get_string (parameter, NULL);
  const CkDocument *played =
      ck_play_get_document (ck_session_get_play (ck_window_get_session (window)));
  CkGameItem *item = ck_library_find (ck_window_get_library (window), id);

  if (g_str_equal (played->id, id))
    return ck_document_copy (played);

  return item != NULL ? ck_past_game_read (ck_game_item_get_past (item)) : NULL;
}

static void
study_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (CkDocument) record = dup_game (window, parameter);
  g_autoptr (CkPdnEntry) entry =
      record != NULL ? ck_pdn_entry_new_for_document (ck_document_dup_tagged (record)) : NULL;

  if (record != NULL)
    ck_viewer_page_open (ck_window_get_navigation (window), entry,
                         ck_players_get_colour (record->players), record);
}

static void
study_entry (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CkCollection *collection = ck_bookcase_get_collection (ck_window_get_bookcase (window));
  CkGameItem *item =
      collection != NULL ? ck_collection_find (collection, g_variant_get_uint32 (parameter)) : NULL;
  g_autoptr (CkPdnEntry) entry = item != NULL ? ck_game_item_dup_entry (item) : NULL;

  if (item != NULL)
    ck_viewer_page_open (ck_window_get_navigation (window), entry,
                         ck_game_item_get_summary (item)->bottom, NULL);
}

static void
review_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (CkDocument) record = dup_game (window, parameter);

  if (record != NULL)
    ck_review_page_open (ck_window_get_navigation (window), record);
}

static void
study_text (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWidget *from = ck_window_get_navigation (window);
  const char *text = g_variant_get_string (parameter, NULL);
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new_for_text (text);
  g_autoptr (CkPdnEntry) entry = NULL;
  g_autoptr (GError) error = NULL;
  CkPosition position;

  if (ck_fen_parse (text, &position, NULL))
    {
      g_autoptr (CkGame) game = ck_game_new (&position);

      ck_analysis_page_open (from, game, position.turn);
    }
  else if ((entry = ck_pdn_reader_next (reader, &error)) == NULL)
    ck_show_problem (from, error->message);
  else if (entry->document->game == NULL)
    ck_viewer_page_open (from, entry, CK_SIDE_DARK, NULL);
  else
    ck_analysis_page_open (from, entry->document->game,
                           ck_game_get_start (entry->document->game)->turn);
}

void
ck_study_actions_add (CkWindow *window)
{
  static const GActionEntry actions[] = {
    { "review-game", review_game, "s" },
    { "study-entry", study_entry, "u" },
    { "study-game", study_game, "s" },
    { "study-text", study_text, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
