#!/usr/bin/env bash
# debian_archive.sh CACHE ARCHIVE SHA256: sees that CACHE holds that archive of
# one of Debian 12's source packages, and fetches it if not.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=$1 archive=$2 package=${2%%_*}

mkdir -p "$cache"
if [ ! -f "$cache/$archive" ]; then
    scratch=$(mktemp -d "$cache/fetching.XXXXXX")
    (cd "$scratch" && "$here/debian_source.sh" "$package" && mv "$archive" ..) || :
    rm -rf "$scratch"
fi
if [ ! -f "$cache/$archive" ]; then
    echo "Cannot fetch $archive. Get it from Debian 12's source package $package," \
        "and put it in $cache." >&2
    exit 2
fi
if ! sha256sum --status -c <<<"$3  $cache/$archive"; then
    echo "$cache/$archive has the wrong checksum. Remove it, and try again." >&2
    exit 2
fi
