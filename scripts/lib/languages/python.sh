# shellcheck shell=bash
# Checks a Python file's syntax, and finds its interpreter.

# build_python WORK: it leaves the interpreter's own path in out/interpreter. Calling that skips the
# start-up time of a version manager's wrapper.
build_python() {
  local work=$1 python=python3 first_line=''
  read -r first_line <"$work/$BUILD_COPY"
  [[ $first_line != *'#'*pypy3* ]] || python=pypy3
  have_compiler "$python" "$BUILD_SOURCE" "$work" || return
  mv "$work/$BUILD_COPY" "$work/out" || return 2
  compile "$python" -I -c '
import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[2], "exec")
sys.stdout.buffer.write(os.fsencode(sys.executable))
' "$work/out/$BUILD_COPY" "${BUILD_SOURCE##*/}" >"$work/out/interpreter" 2>"$work/out/log"
}
