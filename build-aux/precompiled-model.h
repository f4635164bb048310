/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading GIO's headers is much of the work of compiling a file of src/model. */

#include "config.h"

#include <gio/gio.h>
