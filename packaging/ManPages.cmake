# Writes a man page into PAGES from the --help of each command and subcommand. It runs in the folder
# of the commands, since help2man cannot take a path with spaces.
cmake_minimum_required(VERSION 3.25)

set(commands cl-program-tester shoat shoat-nightly)

function(write_page command)
  string(JOIN "-" page ${command} ${ARGN})
  string(JOIN " " help_option ${ARGN} --help)
  execute_process(COMMAND ./${command} ${ARGN} --help OUTPUT_VARIABLE help
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^Usage:[^\n]*\n\n([^\n]*)\\.\n" _ "${help}")
  set(summary "${CMAKE_MATCH_1}")

  set(related ${commands})
  string(REGEX MATCH "\nSubcommands:(\n  [^\n]*)+" section "${help}")
  string(REGEX MATCHALL "\n  [a-z-]+" subcommands "${section}")
  list(TRANSFORM subcommands STRIP)
  foreach(subcommand IN LISTS subcommands)
    write_page(${command} ${ARGN} ${subcommand})
    list(APPEND related ${page}-${subcommand})
  endforeach()
  list(REMOVE_ITEM related ${page})
  list(JOIN related " (1),\n.BR " related)

  # A hyphen at the end of a line would pass for part of a name.
  file(WRITE ${PAGES}/include
    "[NAME]\n${page} \\- ${summary}\n"
    "[<DESCRIPTION]\n.nh\n.ad l\n"
    "[SEE ALSO]\n.BR ${related} (1)\n.PP\n"
    "The manual is in\n.IR share/doc/shoat/docs ,\nunder the prefix of the installation.\n")
  execute_process(
    COMMAND ${HELP2MAN} --no-info --include=${PAGES}/include "--source=Shoat ${VERSION}"
            "--help-option=${help_option}" --output=${PAGES}/${page}.1 ./${command}
    COMMAND_ERROR_IS_FATAL ANY)
  file(REMOVE ${PAGES}/include)
endfunction()

set(ENV{COLUMNS} 80)
file(REMOVE_RECURSE ${PAGES})
foreach(command IN LISTS commands)
  write_page(${command})
endforeach()
