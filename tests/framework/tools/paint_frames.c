/* paint_frames DIR COUNT WIDTH HEIGHT SEED: writes JPEG frames of a bouncing
 * ball, as a stand-in for a student's animation. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

static void paint(FILE *file, int width, int height, double t, int seed)
{
    struct jpeg_error_mgr manager;
    struct jpeg_compress_struct codec = {.err = jpeg_std_error(&manager)};
    jpeg_create_compress(&codec);
    jpeg_stdio_dest(&codec, file);
    codec.image_width = (JDIMENSION)width;
    codec.image_height = (JDIMENSION)height;
    codec.input_components = 3;
    codec.in_color_space = JCS_RGB;
    jpeg_set_defaults(&codec);
    jpeg_start_compress(&codec, TRUE);

    double ground = 0.85 * height, radius = 0.08 * height;
    double ball_x = (0.1 + 0.8 * t) * width;
    double ball_y = ground - radius -
                    0.6 * height * exp(-t) * fabs(cos((5 + seed % 4) * t));
    JSAMPROW row = calloc((size_t)width, 3);
    for (int y = 0; row && y < height; y++) {
        for (int x = 0; x < width; x++) {
            double dx = x - ball_x, dy = y - ball_y;
            for (int c = 0; c < 3; c++)
                row[3 * x + c] = (JSAMPLE)(dx * dx + dy * dy < radius * radius
                                               ? 40 + (seed * 53 + c * 90) % 180
                                           : y > ground ? 150
                                                        : 235);
        }
        jpeg_write_scanlines(&codec, &row, 1);
    }
    jpeg_finish_compress(&codec);
    jpeg_destroy_compress(&codec);
    free(row);
}

int main(int argc, char **argv)
{
    if (argc != 6)
        return 2;
    int numbers[4];
    for (int i = 0; i < 4; i++)
        numbers[i] = (int)strtol(argv[i + 2], NULL, 10);
    for (int i = 0; i < numbers[0]; i++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/%03d.jpg", argv[1], i);
        FILE *file = fopen(path, "wb");
        if (!file)
            return 1;
        paint(file, numbers[1], numbers[2], (double)i / numbers[0], numbers[3]);
        if (fclose(file) != 0)
            return 1;
    }
    return 0;
}
