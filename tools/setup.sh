# shellcheck shell=bash disable=SC2034
# Sourced by the scripts: Debian's packages for each job, and how to get them. Everything is said on standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

play_packages=(
  ninja-build ccache pkgconf python3-glad
  libglm-dev libtbb-dev libhwy-dev libcli11-dev libtomlplusplus-dev nlohmann-json3-dev
  libassimp-dev zlib1g-dev libmeshoptimizer-dev libqhull-dev libstb-dev
  libglfw3-dev libsdl2-dev libevdev-dev libgl1 libgl1-mesa-dri libimgui-dev fonts-play fonts-jura
  libopenal-dev libsndfile1-dev libvorbis-dev
)
test_packages=(
  "${play_packages[@]}" libgtest-dev libgmock-dev
  glslang-tools libegl-dev libegl-mesa0 xvfb xauth xdotool x11-xkb-utils openbox dpkg-dev file
)
benchmark_packages=("${play_packages[@]}" libbullet-dev libfcl-dev libode-dev)
package_packages=("${play_packages[@]}" dpkg-dev file)
lint_packages=(git jq clang-22 clang-format-22 clang-tidy-22 shellcheck)

# require_toolchain: exits with one line unless GCC 16 and CMake 4.4, or later ones, are in use. Debian 12 has neither.
require_toolchain() {
  local compiler=${CXX:-c++} library_release cmake_version
  library_release=$($compiler -x c++ -E -P -include cstddef - <<<_GLIBCXX_RELEASE 2>/dev/null | tail -n 1) || true
  cmake_version=$(cmake --version 2>/dev/null | grep -m 1 -oE '[0-9]+(\.[0-9]+)+') || true
  [[ $library_release =~ ^[0-9]+$ ]] || library_release=
  if ((${library_release:-0} < 16)) || ! printf '4.4\n%s\n' "$cmake_version" | sort -CV; then
    echo "Myriad needs GCC 16 and CMake 4.4 or later, but found GCC ${library_release:-(none)} as $compiler and" \
      "CMake ${cmake_version:-(none)}: put newer ones on the PATH, or set CXX." >&2
    exit 1
  fi
  toolchain="$(command -v "$compiler") $library_release $(command -v cmake) $cmake_version"
}

# install_packages NAME...: runs apt only if one of them is missing, and never lets it remove a package.
install_packages() {
  require_toolchain
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. Myriad needs these, by their Debian names: $*"
    return
  fi

  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat '${Package} ${db:Status-Status}\n')
  for package in $(printf '%s\n' "$@" | sort -u); do
    [[ $'\n'$installed$'\n' == *$'\n'"$package installed"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing with apt: ${missing[*]}"
  (($(id -u) == 0)) || as_root=(sudo)
  # One dead third-party source fails the update, and need not stop the install.
  "${as_root[@]}" apt-get update --quiet || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet --no-remove \
    --no-install-recommends "${missing[@]}"
} >&2

# get_clang_library_flag: prints the flag that gives Clang the standard library of the GCC in use.
get_clang_library_flag() { echo "--gcc-install-dir=$(dirname "$(${CXX:-c++} -print-libgcc-file-name)")"; }

# is_configured: whether build/ was configured with this toolchain. CMake keeps the compiler that it first found.
is_configured() { [[ -f $root/build/build.ninja && -f $root/build/toolchain && $(<"$root/build/toolchain") == "$toolchain" ]]; }

# configure [OPTION...]: options that are not named keep their values in build/, unless the toolchain has changed.
configure() {
  is_configured || set -- --fresh "$@"
  cmake -S "$root" --preset release --log-level=WARNING "$@" >&2
  echo "$toolchain" >"$root/build/toolchain"
}

# build TARGET...
build() { cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" >&2; }
