/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* Finds where JSON values begin and end without building them. That lets a long list be parsed an
 * item at a time, a damaged one be searched for whole items, and unknown members be kept verbatim.
 */

#define CK_JSON_MAX_DEPTH 64

typedef struct
{
  const char *start;
  const char *end;
} CkJsonSpan;

/* The name is with its quotes, and empty for an element of an array. */
typedef void (*CkJsonChildFunc) (CkJsonSpan name, CkJsonSpan value, gpointer user_data);

/* Passes over the value at the start of the text and the blanks around it, and returns whether it
 * is well formed. The function, if any, gets each member or element up to the first fault. */
gboolean ck_json_scan (CkJsonSpan *text, CkJsonChildFunc func, gpointer user_data);
/* The same, for a text that ends with a NUL. NULL has no children. */
void ck_json_scan_string (const char *text, CkJsonChildFunc func, gpointer user_data);

/* Parses a value that has been scanned. Returns NULL unless it is an object. */
JsonObject *ck_json_span_parse_object (CkJsonSpan value);
/* The same for a string. */
char *ck_json_span_dup_string (CkJsonSpan value);
gboolean ck_json_span_is_name (CkJsonSpan name, const char *unquoted);

/* Both return the text. The string gets quotes and escapes, and the bytes are JSON already. */
GString *ck_json_append_string (GString *text, const char *string);
GString *ck_json_append_bytes (GString *text, GBytes *bytes);

static inline gsize
ck_json_span_get_length (CkJsonSpan span)
{
  return (gsize) (span.end - span.start);
}

static inline CkJsonSpan
ck_json_span_for_bytes (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (data == NULL)
    data = "";

  return (CkJsonSpan){ data, data + size };
}

G_END_DECLS
