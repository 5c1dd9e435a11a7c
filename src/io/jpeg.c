#include "io/jpeg.h"

#include "io/jpeg_trap.h"

#include <stdio.h>
#include <string.h>

static const char signature[] = "Motion Lab frame";

static void keep_quiet(j_common_ptr codec)
{
    (void)codec;
}

static struct jpeg_error_mgr *set_trap(Trap *trap)
{
    jpeg_std_error(&trap->manager);
    trap->manager.error_exit = spring;
    trap->manager.output_message = keep_quiet;
    return &trap->manager;
}

static void compress(j_compress_ptr codec, const Image *image, FILE *file)
{
    jpeg_create_compress(codec);
    jpeg_stdio_dest(codec, file);
    codec->image_width = (JDIMENSION)image->width;
    codec->image_height = (JDIMENSION)image->height;
    codec->input_components = 3;
    codec->in_color_space = JCS_RGB;
    jpeg_set_defaults(codec);
    jpeg_set_quality(codec, 93, TRUE);

    /* Color at full resolution, or thin rods and text bleed. */
    codec->comp_info[0].h_samp_factor = codec->comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(codec, TRUE);
    jpeg_write_marker(codec, JPEG_COM, (const JOCTET *)signature,
                      sizeof signature - 1);
    for (int y = image->height - 1; y >= 0; y--) {
        JSAMPROW row = image->pixels + (size_t)y * (size_t)image->width * 3;
        jpeg_write_scanlines(codec, &row, 1);
    }
    jpeg_finish_compress(codec);
}

static bool try_compress(j_compress_ptr codec, const Image *image, FILE *file)
{
    if (setjmp(((Trap *)codec->err)->escape))
        return false;
    compress(codec, image, file);
    return true;
}

Status jpeg_save(const Image *image, const char *path, Error *error)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return error_system(error, "write", path);
    Trap trap;
    struct jpeg_compress_struct codec = {.err = set_trap(&trap)};
    bool written = try_compress(&codec, image, file);
    jpeg_destroy_compress(&codec);
    if (fclose(file) != 0 || !written)
        return error_system(error, "write", path);
    return STATUS_OK;
}

static bool try_find_signature(j_decompress_ptr codec, FILE *file)
{
    if (setjmp(((Trap *)codec->err)->escape))
        return false;
    jpeg_create_decompress(codec);
    jpeg_stdio_src(codec, file);
    jpeg_save_markers(codec, JPEG_COM, sizeof signature);
    jpeg_read_header(codec, TRUE);
    jpeg_saved_marker_ptr comment = codec->marker_list;
    return comment && comment->data_length == sizeof signature - 1 &&
           memcmp(comment->data, signature, sizeof signature - 1) == 0;
}

bool jpeg_is_ours(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    Trap trap;
    struct jpeg_decompress_struct codec = {.err = set_trap(&trap)};
    bool ours = try_find_signature(&codec, file);
    jpeg_destroy_decompress(&codec);
    fclose(file);
    return ours;
}
