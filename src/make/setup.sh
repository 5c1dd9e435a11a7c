#!/bin/sh
# setup.sh [--check | --names MANAGER] [NEED]...
#
# Installs the packages of packages.txt that are missing for the given needs.
# With --check, or where it cannot install, it only names them. --names prints
# what a manager calls them, whether they are missing or not.
set -euf
list=$(dirname "$0")/packages.txt
students='grade view study movie'

has() { command -v "$1" >/dev/null; }

stop() {
    printf '%s\n' "$@" >&2
    exit 2
}

# A conda environment counts only if the compiler is its own, since many people
# have one active for other work.
find_manager() {
    case $(command -v cc) in "${CONDA_PREFIX:-none}"/*) echo conda && return ;; esac
    if [ -n "${MSYSTEM:-}" ]; then
        echo msys2
    elif [ "$(uname)" = Darwin ]; then
        echo brew
    elif has apt-get; then
        echo apt
    elif has dnf; then
        echo dnf
    elif has pacman; then
        echo pacman
    else
        echo none
    fi
}

# Prints each row of the needs as PROOF NAME..., in this manager's names. Where
# the list has none, it prints Debian's after a question mark.
rows() {
    awk -v needs=" $needs " -v manager="$manager" -v prefix="$prefix" '
        !/^#/ && NF && index(needs, " " $2 " ") {
            split("", names)
            names["apt"] = $1
            names["else"] = $1 == "-" ? "-" : "?" $1
            for (i = 4; i <= NF && manager != "none"; i++) {
                split($i, pair, "=")
                names[pair[1]] = pair[2] == "-" ? "-" : prefix pair[2]
            }
            name = manager in names ? names[manager] : names["else"]
            gsub(",", " " prefix, name)
            if (name != "-") print $3, name
        }' "$list"
}

manager_has() {
    case $1 in '?'*) return 0 ;; esac
    case $manager in
    apt) dpkg-query -W -f '${db:Status-Status}\n' "$1" | grep -qx installed ;;
    dnf) rpm -q --whatprovides "$1" ;;
    pacman | msys2) pacman -T "$1" ;;
    brew) [ -d "$brew/opt/$1" ] ;;
    conda) find "$CONDA_PREFIX/conda-meta" -name "$1-[0-9]*.json" | grep -q . ;;
    esac
}

# installed PROOF NAME
installed() {
    case $1 in
    command:*) has "${1#*:}" ;;
    module:*) pkg-config --exists "${1#*:}" ;;
    header:*) ${CC:-cc} ${brew:+"-I$brew/include"} -E -include "${1#*:}" -x c - ;;
    tex:*) kpsewhich "${1#*:}" ;;
    optional) [ "$mode" = --check ] || manager_has "$2" ;;
    *) manager_has "$2" ;;
    esac </dev/null >/dev/null 2>&1
}

# Sets `missing` to what the manager can install, and `unnamed` to the rest.
find_missing() {
    missing='' unnamed=''
    while read -r proof names; do
        for name in $names; do
            [ "$mode" = --names ] || ! installed "$proof" "$name" || continue
            case "$missing " in *" $name "*) continue ;; esac
            case $name in
            '?'*) unnamed="$unnamed ${name#?}" ;;
            *) missing="$missing $name" ;;
            esac
        done
    done <<END
$(rows)
END
}

become_root() {
    [ "$(id -u)" != 0 ] || return 0
    has sudo || stop "There is no sudo here. Ask an administrator to install:" \
        "   $missing" "Or use conda, which needs no root; docs/install.md says how."
    root=sudo
}

with_apt() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 -qq
    $root "$@" update || echo "apt-get update failed; trying the lists that apt has." >&2
    # shellcheck disable=SC2086 # a list of names
    $root "$@" install -y --no-install-recommends $missing >/dev/null
}

with_conda() {
    for tool in "${MAMBA_EXE:-micromamba}" mamba "${CONDA_EXE:-conda}"; do
        ! has "$tool" || break
    done
    "$tool" install -y -p "$CONDA_PREFIX" --override-channels -c conda-forge "$@"
}

# pacman is not told to refresh its lists, since that is safe only as a part of
# upgrading the whole system.
# shellcheck disable=SC2086 # a list of names
install_missing() {
    root='' advice=''
    case $manager in apt | dnf | pacman) become_root ;; esac
    case $manager in pacman | msys2) advice="Try again after '${root:+sudo }pacman -Syu'. " ;; esac
    echo "Installing$missing"
    case $manager in
    apt) with_apt ;;
    dnf) $root dnf install -y $missing ;;
    pacman | msys2) $root pacman -S --needed --noconfirm $missing ;;
    brew) brew install $missing ;;
    conda) with_conda $missing ;;
    esac || stop "Installing failed. ${advice}These packages are needed:" "   $missing"
}

require_manager() {
    case $manager:${MSYSTEM:-} in
    msys2:UCRT64 | msys2:CLANG*64) ;;
    msys2:*)
        stop "This is a $MSYSTEM shell. Open 'MSYS2 UCRT64' or 'MSYS2 CLANG64' from the" \
            "Start menu, and run the command there."
        ;;
    brew:*)
        has brew || stop "There is no brew here. Install Homebrew from https://brew.sh, add it to" \
            "your PATH as its installer says, and open a new terminal."
        ;;
    esac
}

mode=install manager=$(find_manager) prefix='' brew=''
case ${1:-} in
--names) mode=$1 manager=$2 && shift 2 ;;
--check) mode=$1 && shift ;;
esac
[ "$manager" != msys2 ] || prefix=${MINGW_PACKAGE_PREFIX:+$MINGW_PACKAGE_PREFIX-}
if [ "$manager" = brew ] && has brew; then
    brew=$(brew --prefix)
    export PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$brew/opt/libarchive/lib/pkgconfig"
fi

# The staff's tools are listed for apt alone. Those for other systems are large,
# and come only when they are asked for.
known=$(awk '!/^#/ && !seen[$2]++ { printf "%s ", $2 }' "$list")
needs=$*
if [ -z "$needs" ]; then
    if [ "$manager" = apt ]; then needs=$(echo "$known" | awk '{ gsub(/ports|export|web|wasm|browsers|chromium/, "") } 1'); else needs=$students; fi
fi
for need; do
    case " $known" in *" $need "*) ;; *) stop "setup: unknown need '$need'; see $list" ;; esac
done

find_missing
if [ "$mode" = --names ]; then
    echo "${missing# }"
elif [ -n "$missing" ]; then
    require_manager
    [ "$mode" = install ] || stop "These packages are missing; 'make setup' installs them:" "   $missing"
    install_missing
    find_missing
    [ -z "$missing" ] || stop "These packages still cannot be found:" "   $missing"
fi
[ -z "$unnamed" ] ||
    stop "Install your system's versions of these Debian packages; 'make setup' cannot:" "   $unnamed"
[ "$mode" != install ] || echo "Everything is installed."
