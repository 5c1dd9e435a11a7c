# Plots what experiments.c measured.
set terminal pngcairo size 900,540 font "DejaVu Sans,11" noenhanced
set border 3 linecolor "#5a6678"
set tics nomirror
set grid linetype 1 linecolor "#e4e7ec"
set key outside right top
do for [i = 1:3] {
    set linetype i linecolor rgb word("#1f63b0 #e05a12 #1c8054", i) linewidth 2 pointtype 7
}

set output "renew.png"
set title "The scene tendrils"
set xlabel "time (s)"
set ylabel "linearity"
plot for [share in "0 0.1 1"] "renew-".share.".dat" with lines title "renew = ".share

set output "swirl.png"
set title "One long cluster, with b_1 = 36 and a drag of 4"
set xlabel "w_1 (1/s^2)"
set ylabel "growth rate of its width (1/s)"
plot "swirl.dat" with linespoints notitle

set output "count.png"
set title "Fusing 50,000 particles"
set xlabel "radius (m)"
set ylabel "clusters"
set logscale xy
set xtics (0.07, 0.1, 0.14, 0.2, 0.28, 0.4)
plot [0.06:0.45] for [name in "solid sheet line"] "count-".name.".dat" with linespoints title name
