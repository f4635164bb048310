/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-start.h"

/* The last counts, as it is the nearest to the moves. */
static const char *
find_tag (const CkPdnStretch *stretch,
          const GArray *tags,
          const char *name,
          const CkPdnToken **token)
{
  for (guint i = tags->len; i > 0; i--)
    {
      const CkTag *tag = &g_array_index (tags, CkTag, i - 1);

      if (g_ascii_strcasecmp (tag->name, name) == 0 && ck_tag_value_is_known (tag->value))
        {
          *token = &g_array_index (stretch->tags, CkPdnToken, i - 1);
          return tag->value;
        }
    }

  return NULL;
}

static char *
dup_value (const CkPdnSource *source, const CkPdnToken *token)
{
  return g_strndup (source->text + token->inner_start, token->inner_end - token->inner_start);
}

static void
note_squares (CkPdnHead *head)
{
  const CkPdnPath *path = head->first_move != NULL ? &head->first_move->path : NULL;

  head->is_algebraic = head->fen.is_algebraic;
  head->is_inverted = head->fen.is_inverted;
  head->highest_number = head->fen.highest_number;

  if (path == NULL || path->length == 0)
    return;

  if (path->is_algebraic && !head->is_algebraic)
    {
      head->is_algebraic = TRUE;
      head->is_inverted = path->squares[path->length - 1] > CK_PDN_OTHER_COLOUR;
    }

  for (int i = 0; i < path->length && !path->is_algebraic; i++)
    head->highest_number = MAX (head->highest_number, path->squares[i]);
}

void
ck_pdn_head_init (CkPdnHead *head,
                  const CkPdnSource *source,
                  const CkPdnStretch *stretch,
                  const GArray *tags)
{
  const CkPdnToken *setup = ck_pdn_stretch_get_opening_setup (stretch);
  g_autofree char *setup_text = setup != NULL ? dup_value (source, setup) : NULL;
  const CkPdnToken *player;
  const char *game_type;
  const char *name;
  const char *fen;

  *head = (CkPdnHead){ stretch, .fen_token = setup,
                       .first_move = ck_pdn_line_find (&stretch->line, CK_PDN_TOKEN_MOVE) };

  name = find_tag (stretch, tags, "Variant", &head->variant_token);
  game_type = find_tag (stretch, tags, "GameType", &head->variant_token);
  head->tagging = source->is_classic
                      ? ck_pdn_variant_parse_classic (game_type != NULL ? game_type : name,
                                                      &head->tagged, &head->foreign_cause)
                      : ck_pdn_variant_parse (game_type, name, &head->tagged, &head->foreign_cause);

  fen = setup != NULL ? setup_text : find_tag (stretch, tags, "FEN", &head->fen_token);
  if (fen != NULL)
    ck_pdn_fen_init (&head->fen, fen);

  note_squares (head);
  head->has_numbered_players =
      head->is_algebraic && find_tag (stretch, tags, "P1", &player) != NULL;
}

void
ck_pdn_head_clear (CkPdnHead *head)
{
  g_clear_pointer (&head->foreign_cause, g_free);
  ck_pdn_fen_clear (&head->fen);
}

static gboolean
has_uncrowned_man (const CkPosition *position)
{
  const CkSquares *rows = ck_position_get_grid (position)->crowning_rows;

  return (((position->pieces[CK_SIDE_DARK] & rows[CK_SIDE_DARK]) |
           (position->pieces[CK_SIDE_LIGHT] & rows[CK_SIDE_LIGHT])) &
          ~position->kings) != 0;
}

/* Without a FEN it is the usual position. The turn is the first mover's unless a FEN gives it. */
static gboolean
add_start (CkPdnStarts *starts, const CkPdnFen *fen, const CkPdnVariant *kind, GError **error)
{
  CkPdnStart start = { ck_position_initial (kind->variant), kind->numbering };

  if (fen != NULL &&
      !ck_pdn_fen_place (fen, kind->variant, &kind->numbering, &start.position, error))
    return FALSE;

  if (fen == NULL || fen->is_turn_unknown)
    start.position.turn = kind->first_mover;

  starts->items[starts->length++] = start;

  return TRUE;
}

/* Algebraic squares do not say at which end Dark starts, so both are tried. */
static void
add_other_way_up (CkPdnStarts *starts, const CkPdnFen *fen, CkPdnVariant kind)
{
  CkPdnStart first = starts->items[0];

  kind.numbering.is_dark_on_top = !kind.numbering.is_dark_on_top;

  if (add_start (starts, fen, &kind, NULL) && has_uncrowned_man (&first.position) &&
      !has_uncrowned_man (&starts->items[1].position))
    {
      starts->items[0] = starts->items[1];
      starts->items[1] = first;
    }
}

static void
add_other_turns (CkPdnStarts *starts)
{
  for (guint i = 0, n_starts = starts->length; i < n_starts; i++)
    {
      CkPdnStart *other = &starts->items[starts->length++];

      *other = starts->items[i];
      other->position.turn = ck_side_other (other->position.turn);
    }
}

static gboolean
is_like_english (CkVariant variant)
{
  return variant == CK_VARIANT_ENGLISH || variant == CK_VARIANT_CASUAL;
}

static CkPdnVariant
get_kind (const CkPdnHead *head, CkVariant variant)
{
  CkPdnVariant kind =
      head->tagging == CK_PDN_TAGGED_AS_KNOWN ? head->tagged : ck_pdn_variant_get_usual (variant);

  if (is_like_english (variant))
    return kind;

  kind.numbering.is_inverted = head->is_inverted;

  /* Where Pool is written with letters, White starts at the bottom and moves first. */
  if (head->is_algebraic && !kind.is_spelled_out && !head->has_numbered_players)
    {
      kind.first_mover = CK_SIDE_LIGHT;
      kind.numbering.is_dark_on_top = TRUE;
    }

  return kind;
}

/* Rule sets whose own squares are algebraic have Dark on top. */
static gboolean
may_be_other_way_up (const CkPdnVariant *kind, gboolean has_fen)
{
  if (ck_variant_get_rules (kind->variant)->naming == CK_NAMING_ALGEBRAIC)
    return !kind->numbering.is_dark_on_top;

  return has_fen || kind->is_spelled_out || is_like_english (kind->variant);
}

/* Without a tag, it is by the first move that the rule sets are told apart. */
static gboolean
may_other_side_begin (const CkPdnHead *head, CkVariant variant)
{
  int from = head->first_move != NULL ? head->first_move->path.squares[0] : CK_NO_SQUARE;

  if (head->stretch->line.may_lack_first_move)
    return FALSE;

  return head->tagging == CK_PDN_TAGGED_AS_KNOWN ||
         (ck_variant_get_rules (variant)->first == CK_SIDE_DARK && from > CK_PDN_SMALL_BOARD / 2);
}

gboolean
ck_pdn_find_starts (const CkPdnHead *head, CkVariant variant, CkPdnStarts *starts, GError **error)
{
  const CkPdnFen *fen = head->fen_token != NULL ? &head->fen : NULL;
  CkPdnVariant kind = get_kind (head, variant);

  starts->length = 0;
  starts->first_mover = is_like_english (variant) ? CK_SIDE_DARK : kind.first_mover;

  if (!add_start (starts, fen, &kind, error))
    return FALSE;

  if (head->is_algebraic)
    {
      if (may_be_other_way_up (&kind, fen != NULL))
        add_other_way_up (starts, fen, kind);
    }
  else if (kind.is_spelled_out && !is_like_english (variant))
    {
      /* Programs spell out another corner than they use. */
      kind.numbering = ck_pdn_variant_get_usual (variant).numbering;
      add_start (starts, fen, &kind, NULL);
    }

  if (fen != NULL ? fen->is_turn_unknown : may_other_side_begin (head, variant))
    add_other_turns (starts);

  return TRUE;
}

gboolean
ck_pdn_find_setup_starts (const CkPdnSource *source,
                          const CkPdnToken *setup,
                          const CkPdnStart *before,
                          CkPdnStarts *starts,
                          GError **error)
{
  g_autofree char *text = dup_value (source, setup);
  CkPdnVariant kind = ck_pdn_variant_get_usual (before->position.variant);
  g_auto (CkPdnFen) fen = { 0 };

  starts->length = 0;

  /* The null move: the pieces stay, and the turn is given. */
  if (g_str_equal (text, "B::") || g_str_equal (text, "W::"))
    {
      starts->items[starts->length++] = *before;
      starts->items[0].position.turn = text[0] == 'B' ? CK_SIDE_DARK : CK_SIDE_LIGHT;
      return TRUE;
    }

  ck_pdn_fen_init (&fen, text);
  kind.numbering = before->numbering;
  if (!add_start (starts, &fen, &kind, error))
    return FALSE;

  if (fen.is_turn_unknown)
    add_other_turns (starts);

  return TRUE;
}
