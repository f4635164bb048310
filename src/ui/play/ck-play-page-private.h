/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ck-adviser.h"
#include "model/play/ck-offer.h"
#include "model/play/ck-session.h"
#include "ui/board/ck-board.h"
#include "ui/board/ck-move-list.h"
#include "ui/play/ck-confetti.h"
#include "ui/play/ck-ending.h"
#include "ui/play/ck-play-page.h"

G_BEGIN_DECLS

struct _CkPlayPage
{
  AdwBin parent_instance;

  CkBoard *board;
  CkConfetti *confetti;
  GtkBox *panel;
  GtkWidget *status;
  GtkWidget *welcome; /* these three are made when they are first needed */
  GtkWidget *rules_button;
  CkEnding *ending;
  CkMoveList *move_list;
  GtkMenuButton *menu_button;
  GMenu *game_menu;

  GSettings *settings;
  CkSession *session;
  CkThinker *thinker;
  CkPlay *play;
  CkAdviser *adviser;
  CkOffer *offer;
  CkScoreboard *scoreboard;
  GSimpleActionGroup *actions;
  AdwToast *abandoned_toast; /* weak */
  guint turn_id;
};

void ck_play_page_add_actions (CkPlayPage *self);

G_END_DECLS
