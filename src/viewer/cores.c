/* GCC's OpenMP spins for milliseconds before it sleeps, on the very core that
 * the awaited thread or the driver needs. It has read OMP_WAIT_POLICY before
 * main begins, but its manual gives another way: it hardly spins at all once it
 * has more threads than there are cores. So it gets one more, which sleeps. */
#include "viewer/cores.h"

#include <glib.h>

#ifdef _OPENMP
#include <omp.h>

int cores_count(void)
{
    return omp_get_max_threads();
}

/* A team lasts as long as the thread that began it. The compiler would drop
 * one that did nothing. */
static void *keep_idle_team(void *unused)
{
#pragma omp parallel num_threads(2)
    g_thread_yield();
    for (;;)
        g_usleep(G_MAXINT);
    return unused;
}

void cores_share(void)
{
    GThread *thread = cores_count() > 1
                          ? g_thread_try_new("idle", keep_idle_team, NULL, NULL)
                          : NULL;
    if (thread)
        g_thread_unref(thread);
}
#else
int cores_count(void)
{
    return (int)g_get_num_processors();
}

void cores_share(void)
{
}
#endif
