#!/usr/bin/env bash
# package_test.sh CASE BUILD [CMAKE_OPTION...]: installs from BUILD, moves the result, and uses it from there.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix="$scratch/Jeux d'été 星"
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config ALSOFT_DRIVERS=null

fail() {
  echo "$1"
  exit 1
}

cmake --install "$2" --prefix "$scratch/first" --component "$1" >/dev/null
mv "$scratch/first" "$prefix"
cd "$scratch"
[[ -z $(find "$prefix" -type l) ]] || fail 'A link would break once the checkout is gone'
! grep -rlF "${here%/tests/project}/" "$prefix" --include '*.cmake' || fail 'These name the checkout'

case $1 in
  game)
    "$prefix/bin/myriad-sim" --ships 20 --seconds 1 | grep -q state_hash
    xvfb-run -a "$prefix/bin/myriad" --ships 20 --frames 2 --size 320x200 --screenshot picture.png
    for file in applications/myriad.desktop icons/hicolor/scalable/apps/myriad.svg doc/myriad/{copyright,modding.md}; do
      [[ -s $prefix/share/$file ]] || fail "share/$file is missing"
    done
    for font in jura play; do grep -qi 'open font license' "$prefix/share/doc/myriad/licences/$font.txt"; done
    rm "$prefix/share/myriad/assets/rules.toml"
    ! "$prefix/bin/myriad-sim" --ships 20 --seconds 1 || fail 'It read data from somewhere else'
    ;;
  engine)
    # A program that asks only for collision must not need the other modules' libraries.
    cmake -S "$here/outside" -B build -G Ninja "-DCMAKE_PREFIX_PATH=$prefix" "${@:3}" \
      -DCMAKE_DISABLE_FIND_PACKAGE_{assimp,glfw3,PkgConfig}=ON -Wno-unused-cli
    cmake --build build
    [[ $(build/outside) == '0 touches 1' ]] || fail "It printed: $(build/outside)"
    ;;
  *) fail "No such case: $1" ;;
esac
