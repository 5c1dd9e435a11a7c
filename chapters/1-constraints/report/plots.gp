# Plots what experiments.c measured. It sets `integrators`, a list of names.
set terminal pngcairo size 900,540 font "DejaVu Sans,11" noenhanced
set border 3 linecolor "#5a6678"
set tics nomirror
set grid linetype 1 linecolor "#e4e7ec"
set key outside right top
colors = "#e05a12 #1c8054 #1f63b0 #c4283d #5a6678"
do for [i = 1:5] {
    set linetype i linecolor rgb word(colors, i) linewidth 2 pointtype 7 pointsize 0.7
}
color(name) = sum [i = 1:5] (word("euler symplectic midpoint rk4 rattle", i) eq name) * i
with_b = integrators[1:strstrt(integrators." rattle", " rattle") - 1]

set output "drift.png"
set title "The chain dropped from the horizontal: forward Euler, dt = 0.001"
set xlabel "time (s)"
set ylabel "largest |C| (m)"
set logscale y
set format y "%.0e"
set yrange [1e-8<*:*]
plot for [b in "0 10 100 1000"] "drift-".b.".dat" with lines title "b = ".b

set output "baumgarte.png"
set multiplot layout 1,2 title "dt = 0.001; each curve ends at its last stable b"
set key below
set xlabel "b (1/s)"
set logscale x
set xrange [1:4000]
set yrange [*:*]
set title "The drop, for 5 s"
plot for [name in with_b] "baumgarte-".name.".dat" \
    with linespoints linetype color(name) title name
set title "The chain on its ring, for 20 s"
plot for [name in with_b] "baumgarte-ring-".name.".dat" \
    with linespoints linetype color(name) title name
unset multiplot
set key outside right top vertical
set xrange [*:*]

set output "damping.png"
set title "The drop, dt = 0.001, b = 10; each curve ends at its last stable damping"
set xlabel "damping (N s/m)"
plot for [name in with_b] "damping-".name.".dat" \
    with linespoints linetype color(name) title name

set output "order.png"
set title "A pendulum after 0.48 s, against its exact position"
set xlabel "step (s)"
set ylabel "distance (m)"
plot for [name in integrators] "order-".name.".dat" \
    with linespoints linetype color(name) title name

# The errors differ a millionfold and their signs matter, so each has a panel.
set output "energy.png"
set multiplot layout 2,3 \
    title "The energy (J) of a pendulum whose true energy is zero, dt = 0.005"
unset logscale
unset key
unset ylabel
set format y "%g"
set xlabel "time (s)"
set xrange [0:20]
set lmargin 10
do for [name in integrators] {
    set title name
    plot "energy-".name.".dat" with lines linetype color(name)
}
set title "symplectic, spring for rod"
plot "energy-spring.dat" with lines linetype color("symplectic")
unset multiplot
