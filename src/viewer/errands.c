#include "viewer/errands.h"

#include <glib.h>

struct Errands {
    void (*leader)(Errands *errands, void *data);
    void *leader_data;
    void (*errand)(void *data); /* NULL unless one is still to be done */
    void *errand_data;
    bool threaded, over;
    GMutex lock;
    GCond change;
};

static void *lead(void *data)
{
    Errands *errands = data;
    errands->leader(errands, errands->leader_data);
    g_mutex_lock(&errands->lock);
    errands->over = true;
    g_cond_signal(&errands->change);
    g_mutex_unlock(&errands->lock);
    return NULL;
}

static void do_errands(Errands *errands)
{
    g_mutex_lock(&errands->lock);
    while (!errands->over) {
        if (errands->errand) {
            errands->errand(errands->errand_data);
            errands->errand = NULL;
            g_cond_signal(&errands->change);
        }
        g_cond_wait(&errands->change, &errands->lock);
    }
    g_mutex_unlock(&errands->lock);
}

void errands_serve(void (*leader)(Errands *errands, void *data), void *data,
                   bool threaded)
{
    Errands errands = {.leader = leader, .leader_data = data, .threaded = true};
    g_mutex_init(&errands.lock);
    g_cond_init(&errands.change);
    GThread *thread =
        threaded ? g_thread_try_new("leader", lead, &errands, NULL) : NULL;
    if (thread) {
        do_errands(&errands);
        g_thread_join(thread);
    } else {
        errands.threaded = false;
        leader(&errands, data);
    }
    g_cond_clear(&errands.change);
    g_mutex_clear(&errands.lock);
}

void errand_send(Errands *errands, void (*errand)(void *data), void *data)
{
    if (!errands->threaded) {
        errand(data);
        return;
    }
    g_mutex_lock(&errands->lock);
    errands->errand = errand;
    errands->errand_data = data;
    g_cond_signal(&errands->change);
    g_mutex_unlock(&errands->lock);
}

void errand_wait(Errands *errands)
{
    g_mutex_lock(&errands->lock);
    while (errands->errand)
        g_cond_wait(&errands->change, &errands->lock);
    g_mutex_unlock(&errands->lock);
}
