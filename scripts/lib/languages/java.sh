# shellcheck shell=bash
# Builds Java.

# build_java WORK
build_java() {
  local work=$1 home=.
  have_compiler javac "$BUILD_SOURCE" "$work" || return
  have_compiler java "$BUILD_SOURCE" "$work" || return
  # Asking javac for its version would start a JVM.
  ls -lL "$(command -v javac)" >"$work/recipe"
  cat "$work/$BUILD_COPY" >>"$work/recipe"
  if [ "$BUILD_ROLE" = helper ]; then
    home=${BUILD_SOURCE%/*}
    (cd "$work" && cksum "$home"/*.java) >>"$work/recipe" 2>&1
  fi
  cached "$BUILD_SOURCE javac $BUILD_ROLE" "$BUILD_SOURCE" "$work" compile_java "$home"
}

# compile_java HOME: in WORK. HOME is the folder in which other classes may lie.
compile_java() {
  mkdir out/classes || return 2
  cp "$BUILD_COPY" out || return 2
  compile javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none \
    -classpath . -sourcepath "$1" -d out/classes "$BUILD_COPY"
}
