/* What the user does to a model. Events arrive between steps. */
#ifndef CORE_EVENT_H
#define CORE_EVENT_H

#include "core/vec2.h"
#include "core/vec3.h"

#include <stdbool.h>

typedef enum {
    EVENT_KEY_DOWN,
    EVENT_KEY_UP,
    EVENT_POINTER_DOWN, /* a model that takes it gets the moves and the up */
    EVENT_POINTER_MOVE,
    EVENT_POINTER_UP
} EventType;

/* A key is a printable character, or one of these. */
enum {
    ARROW_LEFT = 256,
    ARROW_RIGHT,
    ARROW_DOWN,
    ARROW_UP
};

typedef struct {
    EventType type;
    int key;
    Vec3 origin, direction; /* the pointer's ray; the direction is a unit */
    bool shift;
} Event;

/* Which cursor keys are held. Start it zeroed. */
typedef struct {
    bool held[4];
} Arrows;

/* Takes note of the event, and returns whether it was a cursor key's. */
bool arrows_take(Arrows *arrows, const Event *event);

/* Each component is -1, 0 or 1; right is +x and up is +y. */
Vec2 arrows_direction(const Arrows *arrows);

/* Finds where the pointer's ray meets the plane through `point` with the
 * given normal. Returns false, leaving *hit alone, if it does not. */
bool event_hit_plane(const Event *event, Vec3 point, Vec3 normal, Vec3 *hit);

#endif
