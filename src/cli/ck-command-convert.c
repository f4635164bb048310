/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ck-pdn-input.h"
#include "rules/pdn/ck-pdn-writer.h"

typedef struct
{
  const char *path;
  CkExit status;
} Conversion;

static gboolean
print_entry (CkPdnEntry *entry, gpointer user_data)
{
  Conversion *conversion = user_data;
  g_autofree char *text = NULL;

  if (ck_check_entry (conversion->path, entry) != CK_EXIT_OK)
    {
      conversion->status = CK_EXIT_BAD_INPUT;
      return TRUE;
    }

  text = ck_pdn_entry_to_string (entry);
  fputs (text, stdout);

  return TRUE;
}

CkExit
ck_command_convert (CkCall *call)
{
  Conversion conversion = { 0 };

  if (!ck_call_parse (call, NULL))
    return CK_EXIT_BAD_CALL;

  conversion.path = call->operand;

  if (ck_for_each_entry (conversion.path, print_entry, &conversion) != CK_EXIT_OK)
    return CK_EXIT_BAD_INPUT;

  return conversion.status;
}
