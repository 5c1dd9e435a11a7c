# shellcheck shell=bash
# Prints the folder of noweb's pipeline stages, which notangle names, or fails.
noweb_stages() {
    local notangle folder
    notangle=$(command -v notangle) || return 1
    folder=$(sed -n 's/^LIB=//p' "$notangle" | tr -d \"\')
    [ -x "$folder/markup" ] && echo "$folder"
}
