/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/ck-engine.h"

G_BEGIN_DECLS

/* Room for a game of a hundred thousand plies. */
#define CK_PROTOCOL_MAX_LINE_BYTES (1 << 20)

/* The engine's text protocol, apart from any stream: a line goes in, and lines come out. */
typedef struct _CkProtocol CkProtocol;

/* Gets each line of an answer, without its ending, as soon as it is known. It may be called in
 * another thread, but never in two at once. */
typedef void (*CkProtocolReplyFunc) (const char *line, gpointer user_data);

/* The engine must outlive the protocol. */
CkProtocol *
ck_protocol_new (CkEngine *engine, CkLevel level, CkProtocolReplyFunc reply, gpointer user_data);
void ck_protocol_free (CkProtocol *protocol);

/* The strength of Matched. Other levels ignore it. */
void ck_protocol_set_rating (CkProtocol *protocol, int rating);

/* The most threads that Master may use. At first it is one. */
void ck_protocol_set_threads (CkProtocol *protocol, int n_threads);

/* The rules of every position from now on. At first they are English. */
void ck_protocol_set_variant (CkProtocol *protocol, CkVariant variant);
/* Every search ends soon after this flag is set, and then answers “bestmove none”. */
void ck_protocol_set_cancel_flag (CkProtocol *protocol, const gint *cancelled);

/* Answers a line, which may hold any bytes. Returns FALSE for “quit”. After “go” it returns at
 * once, and the search goes on in another thread. */
gboolean ck_protocol_handle_line (CkProtocol *protocol, const char *line);
/* Waits for the answer of the search, if there is one. An infinite one is stopped. */
void ck_protocol_finish (CkProtocol *protocol);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CkProtocol, ck_protocol_free)

G_END_DECLS
