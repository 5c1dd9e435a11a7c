#!/usr/bin/env bash
# movie.sh FOLDER
# movie.sh NAME RENDER-COMMAND...
#
# Makes FOLDER.mp4 of the frames in FOLDER. Given a command, it first renders
# into frames/NAME, where NAME loses any folder and extension.
# shellcheck source=src/make/student/common.sh
. src/make/student/common.sh
require ffmpeg

folder=$(typed "$1")
shift
if [ $# -gt 0 ]; then
    folder=${folder##*/}
    folder=frames/${folder%.*}
    "$@" --out "$folder"
fi
[ -f "$folder/000.jpg" ] || die "$folder holds no animation: there is no 000.jpg in it."
folder=$(realpath -s --relative-base=. -- "$folder")

# ffmpeg would end the movie at a gap, and say nothing.
verdict=$("$grader" frames "$folder" 2>&1) || die "$verdict"
frames=("$folder"/[0-9][0-9][0-9].jpg)

# Browsers and QuickTime play only 4:2:0 color in the limited range.
make_scratch "$folder"
(cd "$folder" && ffmpeg -nostdin -loglevel error -xerror -framerate 15 -i %03d.jpg \
    -vf scale=out_range=tv:out_color_matrix=bt709,format=yuv420p -color_range tv \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 \
    -c:v libx264 -crf 18 -movflags +faststart "$scratch/movie.mp4") ||
    die "ffmpeg could not make a movie of $folder."
mv "$scratch/movie.mp4" "$folder.mp4"
echo "Wrote $folder.mp4: ${#frames[@]} frames, $(size_of "$folder.mp4")."
