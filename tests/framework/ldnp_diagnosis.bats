# Each mistake is a small edit of a solution of chapter 2. It must lose points,
# and be named.
# shellcheck source=tests/framework/common.bash
. "$BATS_TEST_DIRNAME/common.bash"

# diagnoses EXERCISE [SED-SCRIPT DIAGNOSIS]...
diagnoses() {
    local id=ldnp/$1
    shift
    mkdir -p work/ldnp
    while [ $# -gt 0 ]; do
        sed "$1" "$root/solutions/$id.c" >"work/$id.c"
        run -1 "$grader" check work --exercise "$id"
        says FAIL "$2"
        shift 2
    done
}

@test "fusing" {
    diagnoses fuse 's/radius \* radius/radius/' "squared radius" \
        's/<= radius/< radius/' "exactly the radius" \
        's/TRY(\(roster_add.*\));/\1;/' "return its status"
}

@test "k-means" {
    diagnoses kmeans 's/c.size\[j\] > 0/1/' "no members has no mean" \
        's/1.0 \/ c.size\[j\]/1.0 \/ count/' "number of all particles" \
        '/c.sum\[j\] = vec3(0/d' "hold rubbish"
}

@test "moments" {
    diagnoses moments 's/n = count;/n = count - 1;/' "as for a sample" \
        's/r = vec3_sub(x\[i\], mean)/r = x[i]/' "Subtract the mean first" \
        's/{xy \/ n, yy/{0, yy/' "both sides"
}

@test "axes by GSL" {
    diagnoses symmetric '/axes->e\[2\] = /d' "left-handed" \
        's/fmax(lambda\[k\], 0)/lambda[k]/' "variance negative" \
        's/e\[k\], e\[3 + k\], e\[6 + k\]/e[3 * k], e[3 * k + 1], e[3 * k + 2]/' "They are its columns"
}

@test "axes by iteration" {
    diagnoses power 's/q < 60/q < 7/' "stops too soon" \
        's/: 1, 0.01)/: 1, 0)/' "even the adjugate is zero" \
        's/P = mat3_rescale(&P, -1, 1)/P = mat3_of_rows(vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1))/' "Deflate"
}

@test "orienting" {
    diagnoses orient 's/cross(e\[2\], e\[0\])/cross(e[0], e[2])/' "left-handed" \
        's/fmin(1, fmax(0, \(.*\)));/\1;/' "stops at its ends" \
        's/ORIENT_LAST ? last/ORIENT_LAST ? NULL/' "former self"
}

@test "the ten forces" {
    diagnoses shaping 's/vec3_cross(e, r)/vec3_cross(r, e)/' "swirl is backward" \
        's/across = .*/across = vec3_scale(vec3_dot(r, e), e);/' "leads to a plane" \
        's/r = vec3_sub(x\[i\], mean)/r = x[i]/' "from the mean"
}

@test "falloff" {
    diagnoses falloff 's/total > 0/0/' "gains a net force" \
        's/u2 < 1 ?/1 ?/' "rises again" \
        's/total > 0/1/' "shares sum to zero"
}

@test "boxes" {
    diagnoses box 's/(h - l) \/ 2/h - l/' "whole width" \
        's/(h + l) \/ 2/0/' "halfway between" \
        's/vec3_sub(x\[i\], x\[0\])/x[i]/' "reaches to the origin"
}

@test "the direct eigensolver" {
    diagnoses direct 's/fmin(1, fabs(det) \/ 2)/fabs(det) \/ 2/' "Two roots meet" \
        's/squares < 1e-28/0/' "In a ball" \
        's/= beta > 0 ?/= 1 ?/' "stands apart"
}
