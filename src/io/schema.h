/* Gives the entries of an INI file their meaning, by a list of SectionSpecs. */
#ifndef IO_SCHEMA_H
#define IO_SCHEMA_H

#include "core/settings.h"
#include "io/ini.h"

#include <stdio.h>

/* Looks up a kind of section, ignoring case, in a list that ends with NULL. */
const SectionSpec *schema_find(const SectionSpec *const *specs,
                               const char *kind);

/* Fills settings->sections. Its pool and path must be set. */
Status schema_apply(const SectionSpec *const *specs, const Ini *ini,
                    Settings *settings, Error *error);

/* Records STATUS_BAD_INPUT at the entry's place. */
void schema_record(const char *path, const IniEntry *entry, Error *error,
                   const char *format, ...) PRINTF_LIKE(4, 5);
#define schema_reject(...) (schema_record(__VA_ARGS__), STATUS_BAD_INPUT)

/* Prints a section's keys, with their defaults and meanings. */
void schema_print(FILE *out, const SectionSpec *spec);

#endif
