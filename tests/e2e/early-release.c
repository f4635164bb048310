/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Preloaded, this has the X server always say that the buttons are up, as it does on a busy machine
 * while a release waits in the program's queue. */

#define _GNU_SOURCE

#include <X11/extensions/XInput2.h>
#include <dlfcn.h>
#include <string.h>

Bool
XIQueryPointer (Display *display,
                int deviceid,
                Window win,
                Window *root,
                Window *child,
                double *root_x,
                double *root_y,
                double *win_x,
                double *win_y,
                XIButtonState *buttons,
                XIModifierState *mods,
                XIGroupState *group)
{
  typeof (XIQueryPointer) *ask_server = dlsym (RTLD_NEXT, "XIQueryPointer");
  Bool is_on_screen = ask_server (display, deviceid, win, root, child, root_x, root_y, win_x, win_y,
                                  buttons, mods, group);

  if (is_on_screen)
    memset (buttons->mask, 0, buttons->mask_len);

  return is_on_screen;
}
