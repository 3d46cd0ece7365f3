#!/bin/bash
# Runs cl-program-tester for CTest, and exits with 0 for pass, 77 for skip and 1 for all else.
# Usage: run-test.bash TESTER ARGUMENT...
#
# A driver can end the process with any code, and crash after the verdict, so both must agree.
# No kernel can print the line of a verdict, since the tester disarms it.
set -uo pipefail

# The output goes on to CTest as it comes, so that the log of a hang names its test.
exec 3>&1
verdict=$({ "$@" | tee >(grep --text '^PIGLIT: {"result"' >&4) >&3; } 4>&1)
status=$?

case $status:$verdict in
  '0:PIGLIT: {"result": "pass" }') exit 0 ;;
  '0:PIGLIT: {"result": "skip" }') exit 77 ;;
  '1:PIGLIT: {"result": "fail" }') ;;
  *)
    if ((status > 128)) && signal=$(kill -l "$status" 2>/dev/null); then
      printf '\ncrash: the tester was killed by SIG%s\n' "$signal"
    else
      printf '\ncrash: the tester exited with %s, and gave no such verdict\n' "$status"
    fi
    ;;
esac
exit 1
