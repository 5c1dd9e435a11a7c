/* Lets a second thread lead, and send errands back to the first.
 *
 * A context of OpenGL belongs to one thread, and a software driver holds that
 * thread for as long as it paints. So the painting gets a thread of its own.
 * The simulation runs students' code, and keeps the first, whose stack is deep
 * on every system. */
#ifndef VIEWER_ERRANDS_H
#define VIEWER_ERRANDS_H

#include <stdbool.h>

typedef struct Errands Errands;

/* Runs `leader` to its end, and does its errands. If it may not be `threaded`,
 * or no thread can be made, an errand is done as soon as it is sent. */
void errands_serve(void (*leader)(Errands *errands, void *data), void *data,
                   bool threaded);

/* The leader waits for each errand before it sends another, or returns. */
void errand_send(Errands *errands, void (*errand)(void *data), void *data);
void errand_wait(Errands *errands);

#endif
