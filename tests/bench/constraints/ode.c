/* The drop in the Open Dynamics Engine, by its exact stepper, with distance
 * joints and its default error reduction. */
#include "drop.h"

#include <ode/ode.h>

typedef struct {
    dWorldID world;
    dBodyID bodies[]; /* the first is the fixed world, which is NULL */
} Chain;

static void *create(int links)
{
    Chain *chain = calloc(1, sizeof *chain + (links + 1) * sizeof(dBodyID));
    if (!chain)
        abort();
    chain->world = dWorldCreate();
    dWorldSetGravity(chain->world, 0, -1, 0);
    for (int i = 1; i <= links; i++) {
        dMass mass;
        dBodyID body = chain->bodies[i] = dBodyCreate(chain->world);
        dMassSetSphereTotal(&mass, 1.0 / (links + 1), 0.1 / links);
        dBodySetMass(body, &mass);
        dBodySetPosition(body, (double)i / links, 0, 0);
        dJointID joint = dJointCreateDBall(chain->world, NULL);
        dJointAttach(joint, body, chain->bodies[i - 1]);
        dJointSetDBallAnchor1(joint, (double)i / links, 0, 0);
        dJointSetDBallAnchor2(joint, (i - 1.0) / links, 0, 0);
    }
    return chain;
}

static void step(void *chain)
{
    dWorldStep(((Chain *)chain)->world, DROP_STEP);
}

static Vec2 position(const void *chain, int particle)
{
    dBodyID body = ((const Chain *)chain)->bodies[particle];
    return body ? vec2(dBodyGetPosition(body)[0], dBodyGetPosition(body)[1])
                : vec2(0, 0);
}

static void destroy(void *chain)
{
    dWorldDestroy(((Chain *)chain)->world);
    free(chain);
}

int main(int argc, char **argv)
{
    (void)argc;
    dInitODE();
    return drop_race(&(Engine){create, step, position, destroy}, argv);
}
