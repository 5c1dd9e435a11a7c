/* The lab's side of io/jpeg.h, as far as `submit` needs it. It has no codec, so
 * it checks a frame's size and that the file is whole, and gives no pixels. */
#include "io/jpeg.h"

#include "io/frame_format.h"

enum {
    FIRST_FRAME_KIND = 0xc0, /* baseline, extended and then progressive */
    LAST_FRAME_KIND = 0xc2,
    START_OF_IMAGE = 0xffd8,
    END_OF_IMAGE = 0xffd9,
    START_OF_SCAN = 0xda
};

static int pair_at(const unsigned char *bytes, size_t at)
{
    return bytes[at] << 8 | bytes[at + 1];
}

/* Returns whether the segments lead to a scan. */
static bool read_size(const unsigned char *bytes, size_t size, int *width,
                      int *height)
{
    for (size_t i = 2; i + 9 < size && bytes[i] == 0xff;
         i += 2 + (size_t)pair_at(bytes, i + 2)) {
        int marker = bytes[i + 1];
        if (marker == START_OF_SCAN)
            return true;
        if (marker >= FIRST_FRAME_KIND && marker <= LAST_FRAME_KIND) {
            *height = pair_at(bytes, i + 5);
            *width = pair_at(bytes, i + 7);
        }
    }
    return false;
}

const char *jpeg_decode_frame(Pool *pool, Bytes jpeg, const Image *image)
{
    const unsigned char *bytes = (const unsigned char *)jpeg.data;
    int width = 0, height = 0;
    bool whole = jpeg.size > 4 && pair_at(bytes, 0) == START_OF_IMAGE &&
                 read_size(bytes, jpeg.size, &width, &height) &&
                 pair_at(bytes, jpeg.size - 2) == END_OF_IMAGE;
    (void)image;
    if (width > 0 && !frame_size_is_standard(width, height))
        return pool_format(pool, "is %dx%d, not %dx%d", width, height,
                           FRAME_WIDTH, FRAME_HEIGHT);
    return whole && width > 0 ? NULL : "is not a whole JPEG file";
}

/* Only the staff look at an animation's sheet of frames. */
Bytes jpeg_encode(Pool *pool, const Image *image)
{
    (void)pool;
    (void)image;
    return bytes_of_text("");
}
