/* find_color FILE orange|blue|gold
 *
 * Decodes a JPEG, and prints its width and height, then the number of pixels of
 * that color and their centroid, from the top left. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

static bool matches(const char *color, int r, int g, int b)
{
    if (strcmp(color, "orange") == 0)
        return r > 50 && g < 0.55 * r && g > 0.3 * r && b < 0.3 * r;
    if (strcmp(color, "gold") == 0)
        return r > 120 && g > 0.68 * r && b < 0.4 * r;
    return b > 110 && r < 0.4 * b;
}

int main(int argc, char **argv)
{
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&jpeg);
    jpeg_stdio_src(&jpeg, file);
    jpeg_read_header(&jpeg, TRUE);
    jpeg.out_color_space = JCS_RGB;
    jpeg_start_decompress(&jpeg);
    JSAMPARRAY row = jpeg.mem->alloc_sarray((j_common_ptr)&jpeg, JPOOL_IMAGE,
                                            3 * jpeg.output_width, 1);
    double count = 0, sum_x = 0, sum_y = 0;
    for (unsigned y = 0; y < jpeg.output_height; y++) {
        jpeg_read_scanlines(&jpeg, row, 1);
        const JSAMPLE *pixel = row[0];
        for (unsigned x = 0; x < jpeg.output_width; x++, pixel += 3) {
            bool hit = matches(argv[2], pixel[0], pixel[1], pixel[2]);
            count += hit;
            sum_x += hit ? x : 0;
            sum_y += hit ? y : 0;
        }
    }
    printf("%u %u %.0f %.0f %.0f\n", jpeg.output_width, jpeg.output_height,
           count, count > 0 ? sum_x / count : -1,
           count > 0 ? sum_y / count : -1);
    jpeg_destroy_decompress(&jpeg);
    return fclose(file) != 0 || errors.num_warnings > 0;
}
