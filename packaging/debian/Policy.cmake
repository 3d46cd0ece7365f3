# Run by CPack: changes the staged files as Debian's policy asks.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(docs ${prefix}/${CPACK_SHOAT_DOCDIR})

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The python3 that the package depends on, and not the first on the user's PATH.
set(nightly ${prefix}/${CPACK_SHOAT_BINDIR}/shoat-nightly)
# It is packed anew, since the offsets in a zip file count its first line.
run(/usr/bin/python3 -m zipfile --extract ${nightly} ${nightly}.d)
run(/usr/bin/python3 -m zipapp ${nightly}.d --output ${nightly} --python "/usr/bin/python3 -Xutf8")
file(REMOVE_RECURSE ${nightly}.d)

# The notices of the libraries that are compiled in, from the packages that they were taken from.
file(READ ${docs}/LICENSE copyright)
string(APPEND copyright "
The programs include GCC's libstdc++ and libgcc, which are under the GNU GPL
version 3 (/usr/share/common-licenses/GPL-3) with the GCC Runtime Library
Exception, and code from the Debian packages below.
")
foreach(package libcli11-dev libfmt-dev libre2-dev opencl-c-headers spirv-tools)
  file(READ /usr/share/doc/${package}/copyright notice)
  string(APPEND copyright "\n==== ${package} ====\n\n${notice}")
endforeach()
file(WRITE ${docs}/copyright "${copyright}")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "shoat (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * See CHANGELOG.md in this folder.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

file(GLOB pages ${prefix}/${CPACK_SHOAT_MANDIR}/man1/*.1)
run(gzip --best --no-name ${docs}/changelog ${pages})

# Whatever the umask is.
run(chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY})
