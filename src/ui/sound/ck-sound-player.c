/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays through libpulse-simple, which PipeWire serves too. GtkMediaFile blocks at its first use
 * and aborts where GStreamer is half installed, and GSound prints errors without a device.
 *
 * Each sound has a thread and a stream for as long as it lasts, so silence costs nothing. The
 * library is loaded for the first sound: it brings a dozen others, which would slow every start. */

#include "config.h"

#include "ui/sound/ck-sound-player.h"

#include <gmodule.h>
#include <pulse/simple.h>

/* Enough for sounds to overlap, and all that a server which never answers can tie up. */
#define MAX_VOICES 4

typedef struct
{
  typeof (pa_simple_new) *open;
  typeof (pa_simple_write) *write;
  typeof (pa_simple_drain) *drain;
  typeof (pa_simple_free) *close;
} Pulse;

static int n_voices;

static gpointer
load_pulse (gpointer unused)
{
  static Pulse pulse;
  GModule *module = g_module_open ("libpulse-simple.so.0", G_MODULE_BIND_LOCAL);

  if (module == NULL)
    return NULL;

  if (g_module_symbol (module, "pa_simple_new", (gpointer *) &pulse.open) &&
      g_module_symbol (module, "pa_simple_write", (gpointer *) &pulse.write) &&
      g_module_symbol (module, "pa_simple_drain", (gpointer *) &pulse.drain) &&
      g_module_symbol (module, "pa_simple_free", (gpointer *) &pulse.close))
    return &pulse;

  return NULL;
}

/* Left to look for a server, the library makes folders, starts daemons and prints its failures. */
static char *
find_server (void)
{
  const char *chosen = g_getenv ("PULSE_SERVER");
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "pulse", "native", NULL);

  if (chosen != NULL && *chosen != '\0')
    return g_strdup (chosen);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_strconcat ("unix:", path, NULL) : NULL;
}

static void
play_to_end (CkSound sound, const char *server)
{
  static GOnce once = G_ONCE_INIT;
  static const pa_sample_spec format = { PA_SAMPLE_FLOAT32NE, CK_SOUND_RATE_HZ, 1 };
  const Pulse *pulse = g_once (&once, load_pulse, NULL);
  g_autoptr (GArray) samples = ck_sound_synthesise (sound);
  /* The default buffer is two seconds long, and delays the sound. */
  const pa_buffer_attr buffer = { .maxlength = G_MAXUINT32,
                                  .tlength = CK_SOUND_RATE_HZ * sizeof (float) / 10,
                                  .prebuf = G_MAXUINT32,
                                  .minreq = G_MAXUINT32 };
  pa_simple *stream;

  if (pulse == NULL)
    return;

  stream =
      pulse->open (server, APP_ID, PA_STREAM_PLAYBACK, NULL, APP_ID, &format, NULL, &buffer, NULL);
  if (stream == NULL)
    return;

  if (pulse->write (stream, samples->data, samples->len * sizeof (float), NULL) == 0)
    pulse->drain (stream, NULL);
  pulse->close (stream);
}

static gpointer
run_voice (gpointer sound)
{
  g_autofree char *server = find_server ();

  if (server != NULL)
    play_to_end (GPOINTER_TO_INT (sound), server);
  g_atomic_int_add (&n_voices, -1);

  return NULL;
}

void
ck_sound_player_prepare_process (void)
{
  g_setenv ("PULSE_LOG_SYSLOG", "1", FALSE);
}

void
ck_sound_player_play (CkSound sound)
{
  GThread *thread = NULL;

  g_return_if_fail (sound < CK_N_SOUNDS);

  /* Not a GTask: a stuck sound must not hold a thread that saving and thinking wait for. */
  if (g_atomic_int_add (&n_voices, 1) < MAX_VOICES)
    thread = g_thread_try_new ("sound", run_voice, GINT_TO_POINTER (sound), NULL);

  if (thread != NULL)
    g_thread_unref (thread);
  else
    g_atomic_int_add (&n_voices, -1);
}
