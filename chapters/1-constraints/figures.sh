#!/usr/bin/env bash
here=$(dirname "$0")
# shellcheck source=chapters/tools/figures.sh
. "$here/../tools/figures.sh"

plain=view.readouts=no
still cover net 5 $plain
still chain chain 1.5
still swing1 chain 0.5 $plain view.radius=0.58
still swing2 chain 1.5 $plain view.radius=0.58
still swing3 chain 3 $plain view.radius=0.58
still double double 5.2 $plain
still bridge bridge 0.7 $plain
still fourbar fourbar 2.3 $plain
still squeezer squeezer 0.02 $plain
still net net 5
still screensaver screensaver 9

# column NUMBER SCENE: from the log at t = 0.
column() { "$motionlab" run "$2" --until 0 | awk -F , -v c="$1" 'END { print $c }'; }
measured hanging-rank %d "$(column 4 hanging)"
measured net-unknowns %d "$(column 4 net)"

# A unit mass on a unit spring.
cat >"$out/spring.ini" <<'SCENE'
[scene]
gravity = 0 0
dt = 0.25
[particle wall]
mass = 1e12
[particle mass]
position = 1 0
[spring spring]
between = wall mass
stiffness = 1
length = 0
SCENE
for name in euler symplectic midpoint; do
    "$motionlab" run "$out/spring.ini" --set constraints.integrator=$name \
        --until 6.25 --every 0.25 --write state=- |
        awk -F , '$2 == "mass" { print $3, $6 }' >"$out/phase-$name.dat"
done

grep -v '^#' "$here/report/answers.txt" | while read -r scene time particle x y; do
    for name in midpoint rk4; do
        measured "$scene-$name" %.0e "$("$motionlab" run "$scene" --until "$time" \
            --every "$time" --set constraints.integrator=$name \
            --set constraints.solver=sparse --write state=- |
            awk -F , -v id="$particle" -v x="$x" -v y="$y" \
                '$2 == id { d = sqrt(($3 - x)^2 + ($4 - y)^2) } END { print d }')"
    done
done

"$here/report/experiments.sh" "$motionlab" "$out" >/dev/null
result() { awk -v key="$1" '$1 == key { print $2 }' "$out/summary.txt"; }
for b in 0 100 1000; do
    measured drift-$b %.1e "$(result drift.largest_error.b=$b)"
done
for name in euler symplectic midpoint rk4; do
    measured b-$name %.0f "$(result baumgarte.limit.$name)"
    measured damping-$name %.1f "$(result damping.limit.$name)"
done
for name in symplectic midpoint rk4; do
    measured ring-$name %.0f "$(result baumgarte.ring_limit.$name)"
done
for name in symplectic midpoint rk4 rattle; do
    measured energy-$name %.2g "$(result energy.largest_error.$name)"
done
for name in euler symplectic midpoint rk4 rattle; do
    measured order-$name %.2f "$(result order.$name)"
done
