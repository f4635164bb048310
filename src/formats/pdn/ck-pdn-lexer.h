/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/pdn/ck-pdn-source.h"

G_BEGIN_DECLS

typedef enum
{
  CK_PDN_TOKEN_END,
  CK_PDN_TOKEN_TAG,   /* also a FEN that stands by itself */
  CK_PDN_TOKEN_SETUP, /* a FEN between slashes */
  CK_PDN_TOKEN_MOVE,
  CK_PDN_TOKEN_FIGURE, /* a move or not, depending on where it stands: “1923”, “11.15”, “22-” */
  CK_PDN_TOKEN_AMOUNT, /* a figure that has turned out to be only text */
  CK_PDN_TOKEN_RESULT,
  CK_PDN_TOKEN_MARK,
  CK_PDN_TOKEN_COMMENT,
  CK_PDN_TOKEN_GROUP,  /* in parentheses: a variation, or prose */
  CK_PDN_TOKEN_WORD,   /* text outside any comment */
  CK_PDN_TOKEN_NUMBER, /* as moves have them: “12.” */
  CK_PDN_TOKEN_FILLER, /* punctuation or a date: like a number, text only when it is among words */
} CkPdnTokenKind;

typedef enum
{
  CK_PDN_SPELLING_PLAIN,   /* “11-15” */
  CK_PDN_SPELLING_LOOSE,   /* “11.15”, “11 15”, “1115” */
  CK_PDN_SPELLING_SHORT,   /* “15”: two squares, or one, or a move's number */
  CK_PDN_SPELLING_YEAR,    /* “1923” */
  CK_PDN_SPELLING_CUT,     /* “22-” */
  CK_PDN_SPELLING_DAMAGED, /* “8-ll” */
} CkPdnSpelling;

/* The squares of a move as it is written. They need not be on the board, and there are none if the
 * move cannot be read. */
typedef struct
{
  guint8 squares[CK_MAX_HOPS + 1];
  guint8 length;
  guint8 is_algebraic;
  char origin_file; /* all that “cd4” says of its first square, or else 0 */
} CkPdnPath;

typedef struct
{
  CkPdnTokenKind kind;
  guint start;
  guint end;
  guint inner_start; /* of a tag's value, or the text of a mark, comment or group */
  guint inner_end;   /* also of a move number with which a figure could begin */

  CkPdnPath path;
  guint number;             /* the value of a number, or of a figure that is only digits */
  guint spelling : 3;       /* a CkPdnSpelling */
  guint result : 3;         /* a CkResult */
  guint is_unclosed : 1;    /* a tag, comment or group that the next entry, or the end, cut off */
  guint is_in_sentence : 1; /* a move that may be only mentioned */
} CkPdnToken;

/* Reads the token at or after an offset. One that would start at the limit or past it is the end.
 */
void ck_pdn_scan (CkPdnSource *source, guint offset, guint limit, CkPdnToken *token);

/* Whether no move of the same game can follow. */
static inline gboolean
ck_pdn_token_ends_moves (const CkPdnToken *token)
{
  return token->kind == CK_PDN_TOKEN_END || token->kind == CK_PDN_TOKEN_TAG ||
         token->kind == CK_PDN_TOKEN_RESULT;
}

G_END_DECLS
