# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034
#
# What the scripts beside this file share: the packages they need, and how they build.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
  adwaita-icon-theme desktop-file-utils gcc gettext libadwaita-1-dev libc6-dev libglib2.0-dev
  libgtk-4-dev libjson-glib-dev libpulse-dev librsvg2-common libxml2-utils meson ninja-build
  pkg-config shared-mime-info
)
test_packages=(
  appstream at-spi2-core dbus fonts-cantarell gir1.2-atspi-2.0 libegl1 libgl1 libgl1-mesa-dri
  libgles2 libglib2.0-bin openbox python3-gi weston x11-utils xauth xdotool xvfb
)
coverage_packages=(gcovr)
cross_packages=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)
lint_packages=(clang-format clang-tidy flake8 git libc6-dev-arm64-cross mypy shellcheck)

say() {
  printf '%s\n' "$*" >&2
}

die() {
  say "$*"
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Abbrev}' "$1" 2>/dev/null) == ?i* ]]
}

install_missing_packages() {
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)

  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  say "Installing the packages that are missing: ${missing[*]}"
  if ((EUID != 0)); then
    has sudo || die "There is no sudo here. As root, run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi

  # One unreachable source fails the update, yet the others may have all that is needed.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" -o DPkg::Lock::Timeout=120 install --yes --no-install-recommends "${missing[@]}" \
    >/dev/null || die "The packages could not be installed."
}

can_build() {
  has cc && has meson && has ninja && has msgfmt && has pkg-config &&
    pkg-config --exists 'gtk4 >= 4.8' 'libadwaita-1 >= 1.2' json-glib-1.0 libpulse-simple
}

# Installs packages on Debian and Ubuntu, and names them elsewhere.
require_packages() {
  if has dpkg-query && has apt-get; then
    install_missing_packages "$@"
    can_build || die "Checkers needs GTK 4.8 and libadwaita 1.2 or later; this system's are older."
  else
    say "This needs GTK 4.8, libadwaita 1.2 and what Debian packages as: $*"
    can_build || die "Install your system's packages for these, then run this again."
  fi
}

# configure DIRECTORY [MESON_OPTION...]
configure() {
  local directory=$1
  shift

  [[ -f $directory/build.ninja ]] ||
    meson setup "$directory" "$source_dir" --prefix="$directory/prefix" "$@"
}

# Makes a release build with an installation of its own, in $release_prefix.
release_prefix=$source_dir/_build-release/prefix
build_release() {
  local directory=${release_prefix%/*}

  configure "$directory" --buildtype=release -Dtests=false
  ninja -C "$directory"
  meson install -C "$directory" --no-rebuild --only-changed --quiet
}
