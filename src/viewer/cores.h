/* The cores are shared with the graphics driver, which does all its painting
 * on them where there is no graphics card. */
#ifndef VIEWER_CORES_H
#define VIEWER_CORES_H

/* How many threads may work at once, which OMP_NUM_THREADS can set. */
int cores_count(void);

/* From now on, a thread of OpenMP that waits for another gives up its core.
 * Call this once. */
void cores_share(void);

#endif
