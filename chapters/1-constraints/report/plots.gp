# Plots what experiments.sh measured. It sets `integrators`, a list of names.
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
set title "The drop for 5 s, dt = 0.001; each curve ends at its last stable b"
set xlabel "b (1/s)"
set logscale x
set yrange [*:*]
plot for [name in with_b] "baumgarte-".name.".dat" \
    with linespoints linetype color(name) title name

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

set output "energy.png"
set title "A pendulum whose true energy is zero, dt = 0.005"
unset logscale x
set xlabel "time (s)"
set ylabel "|energy| (J)"
set yrange [1e-10<*:*]
plot for [name in integrators] "energy-".name.".dat" using 1:(abs($2)) \
    with lines linetype color(name) title name
