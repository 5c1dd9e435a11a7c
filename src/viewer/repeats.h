/* Tells a held key from a tapped one. It has a file to itself because Xlib has
 * a Status of its own. */
#ifndef VIEWER_REPEATS_H
#define VIEWER_REPEATS_H

#include <stdbool.h>

/* Asks X to repeat a held key as presses with no releases between, and returns
 * whether it will. GLUT's own filter guesses instead, and can lose a quick
 * second tap when a frame is slow. */
bool repeats_reveal(void);

#endif
