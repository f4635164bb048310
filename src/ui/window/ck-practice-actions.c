/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/ck-practice-actions.h"

#include "formats/pdn/ck-pdn-reader.h"
#include "ui/common/ck-navigation.h"
#include "ui/common/ck-toast.h"
#include "ui/learn/ck-practice-page.h"

static void
practise (CkWindow *window, CkDocument *document, const char *fault, CkPracticePlace place)
{
  GtkWidget *navigation = ck_window_get_navigation (window);
  GtkWidget *top = ck_navigation_get_subpage (CK_NAVIGATION (navigation));
  CkPracticePage *page;

  if (CK_IS_PRACTICE_PAGE (top))
    {
      ck_practice_page_show (CK_PRACTICE_PAGE (top), document, fault, place);
      return;
    }

  page =
      ck_practice_page_new (ck_window_get_progress (window), ck_window_get_thinker (window), FALSE);
  ck_practice_page_show (page, document, fault, place);
  ck_navigation_push (navigation, CK_SUBPAGE (page));
}

static void
practise_text (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *text = g_variant_get_string (parameter, NULL);
  g_autoptr (CkPdnReader) reader = ck_pdn_reader_new_for_text (text);
  g_autoptr (GError) error = NULL;
  g_autoptr (CkPdnEntry) entry = ck_pdn_reader_next (reader, &error);

  if (entry != NULL)
    practise (window, entry->document, entry->cause, (CkPracticePlace){ 0 });
  else
    ck_show_problem (ck_window_get_navigation (window), error->message);
}

void
ck_practice_actions_add (CkWindow *window)
{
  static const GActionEntry actions[] = {
    { "practise-text", practise_text, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
