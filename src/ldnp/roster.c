/* Tangled from chapters/2-ldnp/20-grid.nw.
 * Edit the chapter, not this file. */
#include "ldnp/roster.h"

#include <assert.h>
#include <string.h>

/* A center is listed in every cell that its ball touches, so a search reads
 * one list. Cells are a little wider than the ball, which makes that at most
 * eight in spite of rounding. */
enum {
    LISTINGS = 8
};

static void empty_lists(Roster *roster, Vec3 origin)
{
    roster->hash =
        cellhash_for(origin, 2.002 * roster->radius, 4 * roster->room);
    size_t buckets = (size_t)roster->hash.mask + 1, size = sizeof(Candidate *);
    roster->heads = pool_grow(roster->pool, roster->heads, buckets, size);
    memset(roster->heads, 0, buckets * size);
    roster->entry_count = 0;
}

static void list_center(Roster *roster, Vec3 center)
{
    const CellHash *hash = &roster->hash;
    Cell low = cellhash_cell(hash, center, -1.001 * roster->radius);
    for (int k = 0; k < LISTINGS; k++) {
        Cell cell = {low.x + (k & 1), low.y + (k >> 1 & 1), low.z + (k >> 2)};
        const Candidate **head = &roster->heads[cellhash_bucket(hash, cell)];
        Candidate *entry = &roster->entries[roster->entry_count++];
        *entry = (Candidate){center, *head};
        *head = entry;
    }
}

static void grow(Roster *roster)
{
    roster->room = roster->room ? 2 * roster->room : 1024;
    size_t room = (size_t)roster->room;
    roster->center =
        pool_grow(roster->pool, roster->center, room, sizeof(Vec3));
    roster->entries = pool_grow(roster->pool, roster->entries, LISTINGS * room,
                                sizeof(Candidate));
    empty_lists(roster, roster->hash.origin);
    for (int j = 0; j < roster->count; j++)
        list_center(roster, roster->center[j]);
}

void roster_clear(Roster *roster, Pool *pool, double radius, int capacity)
{
    assert(pool && radius >= 0 && capacity >= 0);
    roster->pool = pool;
    roster->radius = radius;
    roster->capacity = capacity;
    roster->count = 0;
}

const Candidate *roster_candidates(const Roster *roster, Vec3 p)
{
    const CellHash *hash = &roster->hash;
    if (roster->count == 0)
        return NULL;
    return roster->heads[cellhash_bucket(hash, cellhash_cell(hash, p, 0))];
}

Status roster_add(Roster *roster, Vec3 center)
{
    if (roster->count == roster->capacity)
        return STATUS_BAD_INPUT;
    if (roster->count == roster->room)
        grow(roster);
    if (roster->count == 0)
        empty_lists(roster, center);
    roster->center[roster->count++] = center;
    list_center(roster, center);
    return STATUS_OK;
}
