#!/usr/bin/env bash
# system_runtime_test.sh CASE BUILD: runs the programs of the build tree or of a package with Debian's own C++ runtime,
# which a newer compiler's copy otherwise hides, and in a working directory that holds invalid libraries.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config ALSOFT_DRIVERS=null
mkdir -p "$scratch"/{runtime,root,mod/models,mod/ships}

fail() {
  echo "$1"
  exit 1
}

make_package() { cpack --config "$2/CPackConfig.cmake" -G "$1" -B "$scratch/package" >/dev/null; }

case $1 in
  build_tree) prefix=$2 ;;
  deb)
    make_package DEB "$2"
    dpkg-deb --extract "$scratch"/package/*.deb "$scratch/root"
    dpkg-checkbuilddeps -I -d "$(dpkg-deb --field "$scratch"/package/*.deb Depends)" /dev/null
    prefix=$scratch/root/usr
    ;;
  archive)
    make_package TGZ "$2"
    tar --extract --file "$scratch"/package/*.tar.gz --directory "$scratch/root" --strip-components 1
    prefix=$scratch/root
    ;;
  *) fail "No such case: $1" ;;
esac

architecture=$(dpkg --print-architecture)
dpkg --listfiles {libstdc++6,libgcc-s1}:"$architecture" | grep -E '\.so\.[0-9]+$' | xargs ln -s -t "$scratch/runtime"
run_program() { LD_LIBRARY_PATH=$scratch/runtime "$@"; }

cd "$scratch/mod"
for library in libtbb.so.12 libassimp.so.5 libc.so.6; do echo 'Not a library' >"$library"; done
cp "$prefix/share/myriad/assets/models/concord_fighter.glb" models/dart.glb
printf '%s\n' 'based_on = "concord_fighter"' 'model = "models/dart.glb"' >ships/dart.toml

for program in "$prefix"/bin/myriad{,-sim} "$prefix"/libexec/myriad/*; do
  search_path=$(readelf --dynamic "$program" | sed -nE 's/.*R(UN)?PATH.*\[(.*)\]/\2/p')
  [[ -z $search_path || :$search_path: != *:[^/$]* ]] || fail "$program has a relative search path: $search_path"
done

run_program "$prefix/bin/myriad-sim" --mod . --ship dart --ships 3000 --threads 2 --seconds 1 | grep -q state_hash
run_program xvfb-run -a "$prefix/bin/myriad" --mod . --ship dart --ships 20 --frames 2 --size 320x200 | grep -q '"gl_errors":0'

# toml++ throws this with the system's runtime, and the program catches it with its own.
echo 'hull = = 1' >ships/dart.toml
message=$(run_program "$prefix/bin/myriad-sim" --mod . 2>&1) && fail 'A syntax error must fail the run'
[[ $message == *'ships/dart.toml:1: '* ]] || fail "Expected the file and the line, but got: $message"
