/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pdn/ck-pdn-glyph.h"

#define FIRST_FULL_WIDTH 0xFF01
#define LAST_FULL_WIDTH 0xFF5E

char
ck_pdn_glyph_for_character (gunichar c)
{
  /* Each glyph, then the characters that look like it. The letters are Cyrillic and Greek. */
  static const char look_alikes[] = "-\u00AD−⁃─→ x×хХχΧ✕✖✗⨯ :∶꞉ .… \"“”„‟«»″〝〞「」 '‘’‚‛‹›′´ "
                                    "aаА BВ cсС eеЕ KК OоОοΟ IіІΙ";

  if (c < 0x80)
    return (char) c;
  if (c >= FIRST_FULL_WIDTH && c <= LAST_FULL_WIDTH)
    return (char) (c - FIRST_FULL_WIDTH + '!');

  for (const char *found = g_utf8_strchr (look_alikes, -1, c); found != NULL; found--)
    if ((guchar) *found < 0x80)
      return *found;

  if (g_unichar_isdigit (c))
    return (char) ('0' + g_unichar_digit_value (c));
  if (g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION)
    return '-';
  if (g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT)
    return ' ';

  return g_unichar_isalpha (c) ? CK_PDN_OTHER_LETTER : CK_PDN_OTHER_SIGN;
}
