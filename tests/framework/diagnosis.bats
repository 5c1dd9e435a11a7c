# Each mistake is a small edit of a solution. It must lose points, and be named.
# shellcheck source=tests/framework/common.bash
. "$BATS_TEST_DIRNAME/common.bash"

# diagnoses EXERCISE [SED-SCRIPT DIAGNOSIS]...
diagnoses() {
    local id=$1
    shift
    mkdir -p "work/${id%/*}"
    while [ $# -gt 0 ]; do
        sed "$1" "$root/solutions/$id.c" >"work/$id.c"
        run -1 "$grader" check work --exercise "$id"
        says FAIL "$2"
        shift 2
    done
}

@test "falling" {
    diagnoses warmup/fall '/h \* h/d' "keeps its height" \
        's/ball->v, h, g/ball->v, -h, g/' "falls upward"
}

@test "bouncing" {
    diagnoses warmup/bounce '/v.y < 0/d' "already leaving" \
        's/x.y < ball->radius/x.y < 0/' "one radius up"
}

@test "forces" {
    diagnoses constraints/forces 's/scale(mass\[i\]/scale(1/' "used as a force" \
        's/scale(mass\[i\]/scale(1.0 \/ state->count/' "need not be 1/N" \
        's/-alpha,/-alpha * mass[i],/' "already a force"
}

@test "pin" {
    diagnoses constraints/pin 's/axis\]\.C = .*/axis].C = 0 * miss.x;/' "ever pull it back" \
        's/Jdot_v = 0/Jdot_v = state->v[pin->particle].x/' "That is J v"
}

@test "rod" {
    diagnoses constraints/rod 's/= across \* across/= 0 * across/' "right at rest" \
        's/= across \*/= -across */' "wrong sign" \
        's/inverse = 1 \/ distance/inverse = 1 \/ rod->length/' "proper length" \
        's/Vec2 u = .*/Vec2 u = state->v[rod->a];/' "only the velocity of a"
}

@test "ring" {
    diagnoses constraints/ring 's/{outward}/{vec2_scale(2, outward)}/' "wrong constant" \
        's/ring->center/vec2(0, -0.5)/; s/ring->radius/0.5/' "built in"
}

@test "baumgarte" {
    diagnoses constraints/baumgarte 's/b \* b/b/' "b squared" 's/2 \* b/b/' "half what" \
        's/-row->Jdot_v//' "Jdot_v is missing" 's/row->particle\[\(.\)\]/\1/' "particles 0 and 1"
}

@test "assemble" {
    diagnoses constraints/assemble '/set_zero/d' "what was there before" \
        '/rhs\[j\]/d' "never set" '/set(A, column/d' "transpose of J is missing" \
        's/A, 2 \* i, 2 \* i,/A, i, i,/; s/A, 2 \* i + 1, 2 \* i + 1,/A, n + i, n + i,/' "unlike the state"
}

@test "svd" {
    diagnoses constraints/svd 's/threshold = eps/threshold = 0/' "Nothing is truncated" \
        's/threshold = eps/threshold = 1e6/' "would freeze" \
        's/threshold = eps.*/threshold = eps;/' "eps times the largest" \
        's/^{$/{ gsl_matrix_alloc(4, 4);/' "svd.c:" \
        's/return STATUS_NUMERICAL/(void)0/' "when GSL reports a failure"
}

@test "euler" {
    diagnoses constraints/euler 's/h, state->v\[p\])/h, vec2_add_scaled(state->v[p], h, slope[p]))/' "symplectic" \
        's/TRY(\(.*\));/\1;/' "Wrap each call in TRY"
}

@test "midpoint" {
    diagnoses constraints/midpoint 's/h, mid->v/h, state->v/' "old velocity" \
        's/t + h \/ 2/t/' "time of the start" 's/= &work->trial\[0\]/= state/' "step and a half"
}

@test "rk4" {
    diagnoses constraints/rk4 's/h \/ 2, h}/h \/ 2, h \/ 2}/' "only half a step" \
        's/h \/ [36]/h \/ 4/g' "equal weights"
}

@test "rattle" {
    diagnoses constraints/rattle 's/work->start, work->change/work->rows, work->change/' "new gradient" \
        '/1 \/ h/d' "changes both" 's/x, work->guess}/x, v}/' "second kick"
}

@test "noise" {
    diagnoses constraints/noise 's/floor(\(.*\));/(\1);/' "needs floor" \
        's/= u \* u \* u .*/= u * u * (3 - 2 * u);/' "cubic fade"
}
