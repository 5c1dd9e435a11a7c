#include "core/event.h"

bool arrows_take(Arrows *arrows, const Event *event)
{
    bool is_key = event->type == EVENT_KEY_DOWN || event->type == EVENT_KEY_UP;
    if (!is_key || event->key < ARROW_LEFT || event->key > ARROW_UP)
        return false;
    arrows->held[event->key - ARROW_LEFT] = event->type == EVENT_KEY_DOWN;
    return true;
}

Vec2 arrows_direction(const Arrows *arrows)
{
    const bool *held = arrows->held;
    return vec2(held[1] - held[0], held[3] - held[2]);
}

bool event_hit_plane(const Event *event, Vec3 point, Vec3 normal, Vec3 *hit)
{
    double approach = vec3_dot(event->direction, normal);
    if (fabs(approach) < 1e-3)
        return false;
    double along = vec3_dot(vec3_sub(point, event->origin), normal) / approach;
    if (along < 0)
        return false;
    *hit = vec3_add_scaled(event->origin, along, event->direction);
    return true;
}
