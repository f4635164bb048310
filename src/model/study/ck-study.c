/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/ck-study.h"

#define DEFAULT_PAUSE_MSEC 1200
#define BYTES_READ_IN_A_PAUSE 30
#define MAX_PAUSES 10

struct _CkStudy
{
  GObject parent_instance;

  CkPdnEntry *entry;
  CkTable *table;
  const CkNode *node;
  const CkNode *line_end;
  CkGame *line;

  guint pause_msec;
  guint autoplay_source;
};

enum
{
  PROP_AUTOPLAY = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint moved_signal;

G_DEFINE_FINAL_TYPE (CkStudy, ck_study, G_TYPE_OBJECT)

static void
show (CkStudy *self, const CkNode *node)
{
  const CkNode *line_end = node;

  while (line_end->next != NULL)
    line_end = line_end->next;

  if (line_end != self->line_end)
    {
      g_clear_pointer (&self->line, ck_game_free);
      self->line = ck_node_to_game (line_end);
      self->line_end = line_end;
    }

  self->node = node;
  ck_table_show_game (self->table, self->line, node->ply);
  g_signal_emit (self, moved_signal, 0);
}

static guint
count_pauses (const CkNode *node)
{
  gsize n_bytes = node->comment != NULL ? strlen (node->comment) : 0;

  return MIN (1 + n_bytes / BYTES_READ_IN_A_PAUSE, MAX_PAUSES);
}

static gboolean
step_on (gpointer user_data)
{
  CkStudy *self = user_data;
  const CkNode *next = self->node->next;

  self->autoplay_source =
      next->next != NULL ? g_timeout_add (self->pause_msec * count_pauses (next), step_on, self)
                         : 0;
  show (self, next);

  if (next->next == NULL)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AUTOPLAY]);

  return G_SOURCE_REMOVE;
}

static void
ck_study_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_AUTOPLAY)
    g_value_set_boolean (value, ck_study_get_autoplay (CK_STUDY (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_study_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_AUTOPLAY)
    ck_study_set_autoplay (CK_STUDY (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ck_study_finalize (GObject *object)
{
  CkStudy *self = CK_STUDY (object);

  g_clear_handle_id (&self->autoplay_source, g_source_remove);
  g_clear_pointer (&self->line, ck_game_free);
  g_clear_pointer (&self->entry, ck_pdn_entry_unref);
  g_clear_object (&self->table);

  G_OBJECT_CLASS (ck_study_parent_class)->finalize (object);
}

static void
ck_study_class_init (CkStudyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ck_study_get_property;
  object_class->set_property = ck_study_set_property;
  object_class->finalize = ck_study_finalize;

  properties[PROP_AUTOPLAY] =
      g_param_spec_boolean ("autoplay", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  moved_signal =
      g_signal_new ("moved", CK_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ck_study_init (CkStudy *self)
{
  self->pause_msec = DEFAULT_PAUSE_MSEC;
}

CkStudy *
ck_study_new (CkPdnEntry *entry, CkTable *table)
{
  CkStudy *self;

  g_return_val_if_fail (entry->document->root != NULL, NULL);

  self = g_object_new (CK_TYPE_STUDY, NULL);
  self->entry = ck_pdn_entry_ref (entry);
  self->table = g_object_ref (table);
  ck_table_set_interactive (table, FALSE);
  show (self, entry->document->root);

  return self;
}

const CkNode *
ck_study_get_node (CkStudy *self)
{
  return self->node;
}

const CkGame *
ck_study_get_line (CkStudy *self)
{
  return self->line;
}

const CkNode *
ck_study_get_line_end (CkStudy *self)
{
  return self->line_end;
}

void
ck_study_go_to (CkStudy *self, const CkNode *node)
{
  ck_study_set_autoplay (self, FALSE);

  if (node != self->node)
    show (self, node);
}

void
ck_study_go_to_ply (CkStudy *self, guint ply)
{
  const CkNode *node = self->line_end;

  while (node->ply > ply)
    node = node->parent;

  ck_study_go_to (self, node);
}

const CkNode *
ck_study_get_branch (CkStudy *self)
{
  for (const CkNode *node = self->node; node->parent != NULL; node = node->parent)
    if (node->parent->next != node)
      return node->parent->next;

  return NULL;
}

gboolean
ck_study_get_autoplay (CkStudy *self)
{
  return self->autoplay_source != 0;
}

void
ck_study_set_autoplay (CkStudy *self, gboolean autoplay)
{
  gboolean restarts = self->node->next == NULL;

  if (autoplay == ck_study_get_autoplay (self) || self->entry->document->root->next == NULL)
    return;

  g_clear_handle_id (&self->autoplay_source, g_source_remove);

  if (autoplay && restarts)
    show (self, self->entry->document->root);

  if (autoplay)
    self->autoplay_source = g_timeout_add (restarts ? self->pause_msec : 0, step_on, self);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AUTOPLAY]);
}

void
ck_study_set_pause_msec (CkStudy *self, guint pause_msec)
{
  self->pause_msec = pause_msec;
}

void
ck_study_append_mark (const CkNode *node, GString *text)
{
  static const char *const signs[] = { "", "!", "?", "!!", "??", "!?", "?!", "*" };
  const char *mark = node->mark != NULL ? node->mark : "";
  gsize n_signs = strcspn (mark, "$");
  guint64 glyph = mark[n_signs] == '$' ? g_ascii_strtoull (mark + n_signs + 1, NULL, 10) : 0;

  g_string_append_len (text, mark, (gssize) n_signs);

  if (glyph < G_N_ELEMENTS (signs) && (n_signs == 0 || *signs[glyph] == '*'))
    g_string_append (text, signs[glyph]);
}

char *
ck_study_describe_line (const CkNode *node, guint max_plies)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; node != NULL && i < max_plies; i++, node = node->next)
    {
      CkSide mover = ck_side_other (node->position.turn);
      guint number = ck_side_move_number (mover, node->ply - 1);

      if (i > 0)
        g_string_append_c (text, ' ');

      if (mover == CK_SIDE_DARK)
        g_string_append_printf (text, "%u.\u00A0", number);
      else if (i == 0)
        g_string_append_printf (text, "%u…\u00A0", number);

      ck_move_append (node->move, text);
      ck_study_append_mark (node, text);
    }

  return g_string_free (text, FALSE);
}
