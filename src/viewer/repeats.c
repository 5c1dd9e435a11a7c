#include "viewer/repeats.h"

#include <GL/glx.h>
#include <X11/XKBlib.h>

bool repeats_reveal(void)
{
    Display *display = glXGetCurrentDisplay();
    return display && XkbSetDetectableAutoRepeat(display, True, NULL);
}
