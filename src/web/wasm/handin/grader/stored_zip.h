/* The one kind of zip that the lab writes and reads: its files are stored as
 * they are, which costs little, since nearly all of its bytes are JPEG. The
 * layout is that of PKWARE's APPNOTE, and numbers have their low byte first. */
#ifndef WEB_WASM_HANDIN_GRADER_STORED_ZIP_H
#define WEB_WASM_HANDIN_GRADER_STORED_ZIP_H

#include <stdint.h>

enum {
    ZIP_LOCAL = 0x04034b50, /* comes before each file */
    ZIP_CENTRAL = 0x02014b50,
    ZIP_END = 0x06054b50
};

/* What a file's two headers share. WebAssembly has a zip's order of bytes. */
typedef struct __attribute__((packed)) {
    uint16_t version_needed, flags, method, time, date;
    uint32_t crc, packed_size, size;
    uint16_t name_length, extra_length;
} ZipFacts;

typedef struct __attribute__((packed)) {
    uint32_t mark;
    ZipFacts facts;
} ZipLocal;

typedef struct __attribute__((packed)) {
    uint32_t mark;
    uint16_t made_by;
    ZipFacts facts;
    uint16_t comment_length, disk, inner_attributes;
    uint32_t attributes, offset;
} ZipCentral;

typedef struct __attribute__((packed)) {
    uint32_t mark;
    uint16_t disk, first_disk, count_here, count;
    uint32_t size, offset;
    uint16_t comment_length;
} ZipEnd;

#endif
