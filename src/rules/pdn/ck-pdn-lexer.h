/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pdn/ck-pdn-source.h"

G_BEGIN_DECLS

typedef enum
{
  CK_PDN_TOKEN_END,
  CK_PDN_TOKEN_TAG,
  CK_PDN_TOKEN_MOVE,
  CK_PDN_TOKEN_RESULT,
  CK_PDN_TOKEN_MARK,
  CK_PDN_TOKEN_COMMENT,
  CK_PDN_TOKEN_GROUP,  /* in parentheses: a variation, or prose */
  CK_PDN_TOKEN_WORD,   /* text outside any comment */
  CK_PDN_TOKEN_FILLER, /* a move number or punctuation: text only when it is among words */
} CkPdnTokenKind;

/* The squares of a move as it is written. They need not be on the board. */
typedef struct
{
  guint8 squares[CK_MAX_HOPS + 1];
  guint8 length;
  guint8 is_algebraic;
} CkPdnPath;

typedef struct
{
  CkPdnTokenKind kind;
  guint start;
  guint end;
  guint inner_start; /* of a tag's value, or the text of a comment or group */
  guint inner_end;

  union
  {
    CkPdnPath path;
    CkResult result;
    gboolean is_unclosed; /* a comment or group that the next entry, or the end, cut off */
  };
} CkPdnToken;

/* Reads the token at or after an offset. One that would start at the limit or past it is the end.
 */
void ck_pdn_scan (CkPdnSource *source, guint offset, guint limit, CkPdnToken *token);

/* The number of a square such as "c3", as PlayStrategy counts: a1 is 4. */
int ck_pdn_square_from_algebraic (char file, char rank);
/* Reads the value of a Result tag. */
CkResult ck_pdn_result_from_string (const char *text);

G_END_DECLS
