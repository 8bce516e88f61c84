#!/usr/bin/env bash
# scripts_test.sh CASE: runs copies of the scripts among stand-in commands, which only write down how they were called.
set -euo pipefail
project=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
copy="$scratch/a checkout"
calls=$scratch/calls

# stand_in PATH [BODY]
stand_in() {
  printf '#!%s\necho "%s $*" >>"%s"\n%s\n' "$BASH" "${1##*/}" "$calls" "${2:-}" >"$1"
  chmod +x "$1"
}

# installed PACKAGE...
installed() { stand_in "$scratch/bin/dpkg-query" "printf '%s installed\n' base-files $*"; }

# set_toolchain GCC_RELEASE CMAKE_VERSION: questions about versions are not recorded as calls.
set_toolchain() {
  printf '#!%s\necho %s\n' "$BASH" "$1" >"$scratch/bin/c++"
  stand_in "$scratch/bin/cmake" ": >>'$copy/build/build.ninja'"
  sed -i "1a [[ \$1 != --version ]] || { echo cmake version $2; exit; }" "$scratch/bin/cmake"
  chmod +x "$scratch/bin/c++"
}

run() { (cd "$scratch" && PATH=$scratch/bin "$copy/$1" "${@:2}" >"$scratch/out" 2>"$scratch/said"); }

fail() {
  echo "$1"
  cat "$calls" "$scratch/said"
  exit 1
}
called() { [[ $(tr '\n' ';' <"$calls") =~ $1 ]] || fail "Expected calls like: $1"; }
never_called() { ! grep -qE "$1" "$calls" || fail "Expected no call like: $1"; }
said() { grep -qE "$1" "$scratch/said" || fail "Expected a message like: $1"; }

mkdir -p "$scratch/bin" "$copy"/{.ci,tools,build/bin,build/sanitize/bin}
cp "$project"/tools/{play,test,setup.sh} "$copy/tools"
cp "$project/.ci/run" "$copy/.ci"
for real in bash dirname env getconf nproc sort diff grep tail; do ln -s "$(command -v $real)" "$scratch/bin"; done
for fake in apt-get ctest sudo; do stand_in "$scratch/bin/$fake"; done
unset CXX
set_toolchain 16 4.4.0
stand_in "$scratch/bin/id" 'echo 1000'
stand_in "$copy/build/bin/myriad" pwd
stand_in "$copy/tools/lint" "echo flags \$CXXFLAGS >&2"
installed
# shellcheck source=tools/setup.sh
source "$project/tools/setup.sh"

case $1 in
  play_on_a_bare_system)
    run tools/play --ships 20
    said 'Installing.* libglfw3-dev'
    called 'sudo apt-get update.*sudo .*apt-get install.* --no-remove .* libglfw3-dev.*TESTS=OFF.*--target myriad;myriad --ships 20;$'
    never_called 'gtest|xvfb|bullet|clang|install.* (g\+\+|cmake) '
    [[ $(<"$scratch/out") == "$scratch" ]] || fail "Only the game may print, and it starts in the player's folder"
    ;;
  play_when_ready)
    installed "${play_packages[@]}"
    run tools/play
    : >"$calls"
    run tools/play
    never_called 'apt-get|--preset'
    called ';myriad ;$'
    ;;
  play_after_a_toolchain_change)
    run tools/play
    : >"$calls"
    set_toolchain 17 4.10.1
    run tools/play
    called '--preset release.* --fresh .*;myriad ;$'
    ;;
  play_with_an_old_toolchain)
    for versions in '12 4.4.0' '16 3.25.1' '16 4.3.9'; do
      read -r gcc_release cmake_version <<<"$versions"
      set_toolchain "$gcc_release" "$cmake_version"
      ! run tools/play || fail "GCC $gcc_release with CMake $cmake_version must fail the script"
      said "needs GCC 16 and CMake 4.4 .* GCC $gcc_release .* CMake $cmake_version"
      [[ $(wc -l <"$scratch/said") == 1 && ! -f $calls ]] || fail 'Expected one line, and no other command'
    done
    ;;
  play_without_apt)
    rm "$scratch/bin/apt-get"
    run tools/play
    said 'needs.* libopenal-dev'
    called ';myriad ;$'
    ;;
  test_after_play)
    installed "${play_packages[@]}"
    stand_in "$scratch/bin/id" 'echo 0'
    run tools/test -L input
    called 'apt-get install.* xdotool.*TESTS=ON.*--target all;ctest .* -L input;$'
    never_called 'sudo|libglfw3-dev'
    ;;
  failed_install)
    stand_in "$scratch/bin/sudo" 'exit 1'
    ! run tools/play || fail 'A failed install must fail the script'
    never_called '^cmake'
    ;;
  ci_order)
    stand_in "$scratch/bin/jq" "read -r line && echo \$line"
    stand_in "$copy/build/bin/myriad-sim" 'echo one'
    stand_in "$copy/build/sanitize/bin/myriad-sim" 'echo other'
    ! run .ci/run || fail 'State hashes that differ must fail the run'
    stand_in "$copy/build/sanitize/bin/myriad-sim" 'echo one'
    run .ci/run
    called 'clang-tidy-22.* libfcl-dev.*BENCHMARKS=ON.*ctest --preset release.*ctest --preset sanitize.*;lint ;$'
    said 'flags -Werror'
    ;;
  *) fail "No such case: $1" ;;
esac
