# Sourced by the steps that fill something in.
# shellcheck shell=sh

# edit FILE PATTERN REPLACEMENT
edit() {
  grep -q "$2" "$1" || { echo "error: nothing in $1 matches $2" >&2 && exit 1; }
  sed "s|$2|$3|g" "$1" >"$1.edited"
  mv "$1.edited" "$1"
}

# The pages that have the shared head.
pages() { grep -l '<meta name="build"' -- *.html; }
