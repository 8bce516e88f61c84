# Runs at install time: copies the shared libraries of `program`, each with its licence and the name of its source.

# These belong to the machine's own drivers, which must get the versions that they were built for.
set(from_the_system "^ld-linux" "^lib(c|m|dl|pthread|rt|gcc_s|stdc\\+\\+|z|asound|X[0-9a-z]+|xcb)\\.so")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES ${from_the_system})

set(licences "${CMAKE_INSTALL_PREFIX}/share/doc/myriad/licences")
set(sources "The files in lib/myriad are Debian's, unchanged. Each line gives a file and its source package, which\n"
  "https://snapshot.debian.org keeps. Any of them may be replaced by another build.\n\n")
foreach(library IN LISTS libraries)
  file(INSTALL "${library}" DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/myriad" FOLLOW_SYMLINK_CHAIN)
  file(REAL_PATH "${library}" file)
  cmake_path(GET file FILENAME name)
  execute_process(COMMAND dpkg-query --search "*/${CMAKE_LIBRARY_ARCHITECTURE}/${name}"
    OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  execute_process(COMMAND dpkg-query --show --showformat [[${source:Package} ${source:Version}\n]] ${package}
    OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
  list(APPEND sources "${name}: ${source}")
  file(REAL_PATH /usr/share/doc/${package}/copyright licence)
  file(INSTALL ${licence} DESTINATION "${licences}" RENAME ${package}.txt)
endforeach()
file(WRITE "$ENV{DESTDIR}${licences}/sources.txt" ${sources})

# Debian's notices refer to these.
file(INSTALL /usr/share/common-licenses DESTINATION "${licences}")
