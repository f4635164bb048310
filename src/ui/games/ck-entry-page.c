/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ck-entry-page.h"

#include <glib/gi18n.h>

#include "formats/pdn/ck-pdn-reader.h"
#include "ui/common/ck-tag-list.h"
#include "ui/common/ck-text.h"

#define MAX_TITLE_CHARACTERS 200

static char *
dup_title (const CkPdnEntry *entry)
{
  const char *event = ck_document_get_known_tag (entry->document, "Event");

  if (event != NULL)
    return ck_shorten_text (event, MAX_TITLE_CHARACTERS);

  /* Translators: %u is the place of a game in its file */
  return g_strdup_printf (_ ("Game %u"), MAX (entry->number, 1));
}

static char *
dup_fault (const CkPdnEntry *entry)
{
  /* Translators: %s says what is wrong with a game, and %u is a line of its file */
  return g_strdup_printf (_ ("%s (line %u)"), entry->cause, entry->cause_line);
}

CkSubpage *
ck_entry_page_new (CkGameItem *item)
{
  g_autoptr (CkPdnEntry) entry = ck_game_item_dup_entry (item);
  g_autofree char *title = dup_title (entry);
  g_autofree char *fault = dup_fault (entry);
  g_autofree char *description = g_markup_escape_text (fault, -1);
  GtkWidget *clamp =
      g_object_new (ADW_TYPE_CLAMP, "maximum-size", 400, "child",
                    ck_tag_list_new (entry->document, (const char *[]){ NULL }), NULL);
  GtkWidget *status =
      g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title",
                    entry->status == CK_PDN_OTHER_VARIANT ? _ ("Another Kind of Draughts")
                                                          : _ ("No Position to Show"),
                    "description", description, "child", clamp, NULL);

  gtk_widget_add_css_class (status, "compact");

  return g_object_new (CK_TYPE_SUBPAGE, "title", title, "content", status, NULL);
}
