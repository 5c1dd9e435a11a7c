/* The drop in Chipmunk, with pin joints and its default ten iterations. */
#include "drop.h"

#include <chipmunk/chipmunk.h>

typedef struct {
    cpSpace *space;
    int links;
    struct {
        cpBody *body;
        cpConstraint *joint;
    } parts[];
} Chain;

static void *create(int links)
{
    Chain *chain =
        calloc(1, sizeof *chain + (links + 1) * sizeof *chain->parts);
    if (!chain)
        abort();
    chain->space = cpSpaceNew();
    chain->links = links;
    cpSpaceSetGravity(chain->space, cpv(0, -1));
    chain->parts[0].body = cpSpaceGetStaticBody(chain->space);
    for (int i = 1; i <= links; i++) {
        cpBody *body = cpBodyNew(1.0 / (links + 1), INFINITY);
        cpBodySetPosition(body, cpv((double)i / links, 0));
        chain->parts[i].body = cpSpaceAddBody(chain->space, body);
        chain->parts[i].joint = cpSpaceAddConstraint(
            chain->space,
            cpPinJointNew(chain->parts[i - 1].body, body, cpvzero, cpvzero));
    }
    return chain;
}

static void step(void *chain)
{
    cpSpaceStep(((Chain *)chain)->space, DROP_STEP);
}

static Vec2 position(const void *chain, int particle)
{
    cpVect at = cpBodyGetPosition(((const Chain *)chain)->parts[particle].body);
    return vec2(at.x, at.y);
}

static void destroy(void *world)
{
    Chain *chain = world;
    cpSpaceFree(chain->space);
    for (int i = 1; i <= chain->links; i++) {
        cpConstraintFree(chain->parts[i].joint);
        cpBodyFree(chain->parts[i].body);
    }
    free(chain);
}

int main(int argc, char **argv)
{
    (void)argc;
    return drop_race(&(Engine){create, step, position, destroy}, argv);
}
