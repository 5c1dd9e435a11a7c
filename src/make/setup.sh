#!/usr/bin/env bash
# setup.sh [--check] [NEED]...
#
# Installs the packages of packages.txt that are missing, for the given needs
# or for all. With --check, or where it cannot install, it only names them.
set -euo pipefail
list=$(dirname "$0")/packages.txt
check=false
if [ "${1:-}" = --check ]; then
    check=true
    shift
fi
needs=" ${*:-$(awk '!/^#/ { printf "%s ", $2 }' "$list")} "
for need in $needs; do
    if ! awk -v need="$need" '!/^#/ && $2 == need { found = 1 } END { exit !found }' "$list"; then
        echo "setup: unknown need '$need'; see $list" >&2
        exit 2
    fi
done

installed() {
    local package=$1 name=${2#*:}
    case $2 in
    command:*) command -v "$name" ;;
    module:*) pkg-config --exists "$name" ;;
    header:*) ${CC:-cc} -E -include "$name" -x c /dev/null ;;
    tex:*) kpsewhich "$name" ;;
    library:*) [[ $(PATH=$PATH:/sbin ldconfig -p) == *"$name"* ]] ;;
    debian) ! command -v dpkg-query ||
        [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" | head -n 1)" = installed ] ;;
    esac >/dev/null 2>&1
}

find_missing() {
    local package need proof
    missing=()
    while read -r package need proof; do
        [[ $package != '#'* && $needs == *" $need "* ]] || continue
        installed "$package" "$proof" || missing+=("$package")
    done <"$list"
}

give_up() {
    printf '%s\n    %s\n' "$1" "${missing[*]}" >&2
    exit 2
}

find_missing
if [ ${#missing[@]} = 0 ]; then
    $check || echo "Everything is installed."
    exit 0
fi
! $check || give_up "These packages are missing; 'make setup' installs them:"
command -v apt-get >/dev/null ||
    give_up "There is no apt here. Install your system's versions of these Debian packages:"

as_root=()
if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null ||
        give_up "There is no sudo here. Ask an administrator to apt-get install:"
    as_root=(sudo)
fi
apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 -qq)

echo "Installing ${missing[*]}"
"${apt[@]}" update || echo "apt-get update failed; trying the lists that apt has." >&2
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null ||
    give_up "apt-get failed. These packages are needed:"
find_missing
[ ${#missing[@]} = 0 ] || give_up "These packages still cannot be found:"
echo "Everything is installed."
