# Plots what experiments.c measured.
set terminal pngcairo size 900,540 font "DejaVu Sans,11" noenhanced
set border 3 linecolor "#5a6678"
set tics nomirror
set grid linetype 1 linecolor "#e4e7ec"
set key outside right top
do for [i = 1:3] {
    set linetype i linecolor rgb word("#1f63b0 #e05a12 #1c8054", i) linewidth 2 pointtype 7
}

set output "block.png"
set title "The scene slide"
set xlabel "time (s)"
set ylabel "distance of the centroid (m)"
set angles degrees
plot [0:0.6][0:0.2] for [tilt in "26 30 40"] "block-".tilt.".dat" with lines title tilt." degrees", \
    for [tilt in "26 30 40"] 4.905 * (sin(tilt + 0) - 0.36 * cos(tilt + 0)) * x**2 \
    linecolor "#28303c" linewidth 1 dashtype 2 title (tilt eq "26" ? "a block" : "")

set output "spread.png"
set title "How a sliding heap spreads"
set xlabel "reach (mm)"
set ylabel "growth of the variance, over the distance (mm)"
plot [0:][0:] "spread.dat" with linespoints notitle

set output "pile.png"
set title "The cells of the settled column"
set xlabel "radius (mm)"
set ylabel "height (mm)"
plot "pile.dat" with points pointsize 0.4 notitle

set output "race.png"
set title "To rest, at 40 degrees"
set xlabel "cells across"
set ylabel "passes or steps"
set logscale xy
set xtics (16, 24, 32, 48, 64)
plot [14:72] for [name in "surface adjacent paper"] "race-".name.".dat" with linespoints title name
