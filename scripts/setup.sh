# Sourced from the top of the checkout. Each `need_` function uses what is installed, or installs it.
# shellcheck shell=sh

TOOLS=${SEABATTLE_TOOLS:-$PWD/.tools}
case $TOOLS in /*) ;; *) TOOLS=$PWD/$TOOLS ;; esac
# Cargo prefers the subcommands in its own folder unless PATH gives that folder a place.
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
for folder in caddy linters node esbuild binaryen trunk rust; do PATH=$TOOLS/$folder/bin:$PATH; done
PATH=$TOOLS/bin:$PATH
export PATH
WASM=wasm32-unknown-unknown
CONDA=$(command -v micromamba || command -v mamba || command -v conda || true)

say() { printf '==> %s\n' "$*"; }
fail() { printf 'error: %s\n' "$*" >&2 && exit 1; }
has() { command -v "$1" >/dev/null; }

# from_conda FOLDER PACKAGE...
from_conda() {
  [ -n "$CONDA" ] || return 1
  prefix=$TOOLS/$1
  shift
  say "Installing $* from conda-forge into $prefix"
  "$CONDA" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" && hash -r
}

# from_crates CRATE OPTION...
from_crates() {
  say "Building $1 from crates.io into $TOOLS/bin, which takes a few minutes"
  cargo install --quiet --debug --config profile.dev.debug=false --root "$TOOLS" "$@" && hash -r
}

# from_npm FOLDER PACKAGE
from_npm() {
  has npm || return 1
  say "Installing $2 from npm into $TOOLS/$1"
  npm install --silent --global --prefix "$TOOLS/$1" "$2" && hash -r
}

# from_apt PACKAGE...
from_apt() {
  { [ "$(id -u)" = 0 ] && has apt-get; } || return 1
  say "Installing the system packages $* with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null && hash -r
}

rust_is_recent() {
  has rustc || return 1
  wanted=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)
  [ "$(rustc --version | cut -d. -f2)" -ge "$wanted" ]
}

rust_has_wasm() { [ -d "$(rustc --print target-libdir --target $WASM)" ]; }

need_rust() {
  if rust_is_recent; then
    rust_has_wasm && return
    if has rustup; then
      say "Adding the $WASM target to the toolchain in $(rustc --print sysroot)"
      rustup target add $WASM && rust_has_wasm && return
      say "rustup could not add it"
    fi
  fi
  from_conda rust rust=1.96.0 rust-std-$WASM=1.96.0 ||
    fail "a recent Rust with the $WASM target is needed: install or update it with rustup (https://rustup.rs)"
}

need_builder() {
  need_rust
  has trunk || from_conda trunk 'trunk=0.21' || from_crates trunk --locked --version '^0.21'
  need_bindgen
}

need_bindgen() {
  # The tool must be of the very version that the crate is built with.
  bindgen=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//gp;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$bindgen" ] ||
    from_crates wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen
}

esbuild_is_recent() { has esbuild && esbuild --version | awk -F. '{ recent = $1 > 0 || $2 >= 25 } END { exit !recent }'; }

download_esbuild() {
  say "Downloading esbuild from its makers into $TOOLS/bin"
  mkdir -p "$TOOLS/bin" && (cd "$TOOLS/bin" && curl -fsSL https://esbuild.github.io/dl/v0.28.0 | sh) && hash -r
}

need_esbuild() {
  esbuild_is_recent || from_conda esbuild 'esbuild=0.28' || from_npm esbuild esbuild@0.28 || download_esbuild || true
  esbuild_is_recent || fail "esbuild 0.25 or later is needed for a release (https://esbuild.github.io)"
}

# Debian 12's version 108 breaks the module.
wasm_opt_is_recent() { has wasm-opt && [ "$(wasm-opt --version | cut -d' ' -f3)" -ge 116 ]; }

# Returns failure if there is none to be had.
want_wasm_opt() {
  wasm_opt_is_recent || from_conda binaryen 'binaryen>=116' || from_npm binaryen binaryen@132 || true
  wasm_opt_is_recent
}

need_script_linters() {
  { has actionlint && has shellcheck; } || from_conda linters actionlint shellcheck ||
    say "actionlint and ShellCheck are needed: install them, or micromamba"
}

need_rust_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  say "Adding Clippy and rustfmt to the toolchain in $(rustc --print sysroot)"
  rustup component add clippy rustfmt
}

need_node_packages() {
  { has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; } || from_conda node 'nodejs>=20' ||
    fail "Node.js 20 or later is needed (https://nodejs.org)"
  PATH=$PWD/tests/browser/node_modules/.bin:$PATH
  installed=tests/browser/node_modules/.installed-lock.json
  cmp -s tests/browser/package-lock.json $installed && return
  say "Installing the Node packages into $PWD/tests/browser/node_modules"
  (cd tests/browser && npm ci)
  cp tests/browser/package-lock.json $installed
}

# With no Chromium on PATH or in CHROMIUM, the tests use Playwright's own.
need_chromium() {
  if [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome; then return; fi
  from_apt chromium && return
  export PLAYWRIGHT_BROWSERS_PATH="$TOOLS/browsers"
  say "Installing Playwright's Chromium into $PLAYWRIGHT_BROWSERS_PATH, unless it is there"
  playwright install --only-shell chromium
}

has_font() { has fc-list && [ -n "$(fc-list "$1")" ]; }

# The layouts are tested in both.
need_fonts() {
  packages="fontconfig fonts-dejavu-core fonts-dejavu-extra fonts-noto-core"
  # shellcheck disable=SC2086
  { has_font "DejaVu Serif:italic" && has_font "Noto Serif"; } || from_apt $packages ||
    say "The DejaVu and Noto fonts are needed: on Debian or Ubuntu, install $packages"
}

# A browser that cannot be installed fails its own tests, and lets the other checks run.
need_firefox() {
  [ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || from_apt firefox-esr ||
    say "Firefox is needed: put it on PATH, or name it in FIREFOX"
}

need_webkit() {
  packages="webkit2gtk-driver xvfb xauth dbus-x11"
  # shellcheck disable=SC2086
  { has WebKitWebDriver && has xvfb-run && has dbus-launch; } || from_apt $packages ||
    say "WebKit is needed: on Debian or Ubuntu, install $packages"
}

# The server's archive is tested with both. Debian's Caddy would start a service, so conda-forge's comes first.
need_server_tools() {
  has caddy || from_conda caddy caddy || from_apt caddy || say "Caddy is needed: put it on PATH (https://caddyserver.com)"
  has systemd-analyze || from_apt systemd || say "systemd-analyze is needed: on Debian or Ubuntu, install systemd"
}
