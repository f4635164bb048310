/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading the toolkit's headers is most of the work of compiling a file of src/ui. */

#include "config.h"

#include <adwaita.h>
