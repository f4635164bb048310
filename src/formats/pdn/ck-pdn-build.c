/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/pdn/ck-pdn-build.h"

#include <glib/gi18n-lib.h>

#include "formats/pdn/ck-pdn-main-line.h"
#include "formats/pdn/ck-pdn-result.h"
#include "formats/pdn/ck-pdn-tag.h"

static CkPdnEntry *
read_tags (CkPdnSource *source, const CkPdnStretch *stretch)
{
  CkPdnEntry *entry = ck_pdn_entry_new_for_document (ck_document_new_without_start ());

  g_array_set_size (entry->document->tags, stretch->tags->len);
  for (guint i = 0; i < stretch->tags->len; i++)
    ck_pdn_tag_read (source, &g_array_index (stretch->tags, CkPdnToken, i),
                     &g_array_index (entry->document->tags, CkTag, i));

  return entry;
}

static void
play (CkPdnSource *source, const CkPdnHead *head, CkVariant variant, CkPdnEntry *entry)
{
  g_autoptr (GError) error = NULL;
  CkPdnStarts starts;

  entry->variant = variant;

  if (!ck_pdn_find_starts (head, variant, &starts, &error))
    ck_pdn_entry_set_fault (
        entry, source, CK_PDN_BAD_POSITION, head->fen_token,
        /* Translators: %s is a sentence such as “Square 5 is named twice” */
        g_strdup_printf (_ ("The FEN tag is not a position. %s"), error->message));
  /* What is left of a FEN that was cut short is often a position too. */
  else if (head->fen_token != NULL && ck_pdn_tag_is_cut_short (source, head->fen_token))
    ck_pdn_entry_set_fault (entry, source, CK_PDN_BAD_POSITION, head->fen_token,
                            g_strdup (_ ("The file ends in the middle of a tag")));
  else if (source->error == NULL)
    ck_pdn_main_line_play (source, head->stretch, &starts, entry);

  if (source->error == NULL)
    ck_pdn_result_settle (entry, head->stretch->result, starts.first_mover, source->is_classic);
}

static void
play_as_tagged (CkPdnSource *source,
                const CkPdnHead *head,
                const CkPdnPolicy *policy,
                CkPdnEntry *entry)
{
  CkVariant variant = head->tagged.variant;

  if (policy->scope != CK_PDN_SCOPE_ONLY || variant == policy->variant)
    play (source, head, variant, entry);
  else
    ck_pdn_entry_set_fault (entry, source, CK_PDN_OTHER_VARIANT, head->variant_token,
                            /* Translators: both are rule sets, such as “Russian” */
                            g_strdup_printf (_ ("This is the variant “%1$s”, not “%2$s”"),
                                             ck_variant_get_name (variant),
                                             ck_variant_get_name (policy->variant)));
}

static char *
describe_foreign (const CkPdnGuess *guess)
{
  if (guess->foreign_type == 0)
    return g_strdup (_ ("This is another kind of draughts, to judge by its squares"));

  /* Translators: %s is a kind of draughts, such as “Czech” */
  return g_strdup_printf (_ ("This looks like the variant “%s”, which Checkers does not play"),
                          ck_pdn_game_type_get_foreign_name (guess->foreign_type));
}

/* Takes the entry, and returns it or another. Most files are English, so that is played first. */
static CkPdnEntry *
play_untagged (CkPdnSource *source,
               const CkPdnHead *head,
               const CkPdnPolicy *policy,
               CkPdnEntry *entry,
               CkPdnGuess *guess)
{
  gboolean is_played = ck_pdn_guess_english (policy, head, guess);

  if (is_played)
    play (source, head, CK_VARIANT_ENGLISH, entry);
  if (is_played && (entry->status != CK_PDN_ILLEGAL || source->error != NULL))
    return entry;

  *guess = ck_pdn_guess (policy, head);
  if (is_played && guess->variant == CK_VARIANT_ENGLISH)
    return entry;

  if (is_played)
    {
      ck_pdn_entry_unref (entry);
      entry = read_tags (source, head->stretch);
    }

  if (guess->is_playable)
    play (source, head, guess->variant, entry);
  else
    ck_pdn_entry_set_fault (entry, source, CK_PDN_OTHER_VARIANT,
                            head->fen_token != NULL ? head->fen_token : head->first_move,
                            describe_foreign (guess));

  return entry;
}

CkPdnEntry *
ck_pdn_build_entry (CkPdnSource *source,
                    const CkPdnStretch *stretch,
                    const CkPdnPolicy *policy,
                    CkPdnGuess *guess)
{
  CkPdnEntry *entry = read_tags (source, stretch);
  g_auto (CkPdnHead) head = { 0 };

  ck_pdn_head_init (&head, source, stretch, entry->document->tags);

  switch (head.tagging)
    {
    case CK_PDN_TAGGED_AS_NOTHING:
      entry = play_untagged (source, &head, policy, entry, guess);
      entry->possible = ck_pdn_find_possible_variants (&head);
      return entry;
    case CK_PDN_TAGGED_AS_KNOWN:
      *guess = ck_pdn_guess_from_tag (head.tagged.variant);
      play_as_tagged (source, &head, policy, entry);
      return entry;
    default:
      *guess = (CkPdnGuess){ FALSE };
      ck_pdn_entry_set_fault (entry, source, CK_PDN_OTHER_VARIANT, head.variant_token,
                              g_steal_pointer (&head.foreign_cause));
      return entry;
    }
}
