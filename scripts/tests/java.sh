#!/usr/bin/env bash
# Tests attempts in Java.

# shellcheck source=helpers.sh
. "$(dirname "$0")/helpers.sh" || exit 2

# A Mac has a javac that only says that there is no Java.
javac -version >/dev/null 2>&1 && compiler=javac
if ! have "${compiler:-missing-javac}" 'a JDK'; then
  finish
  exit
fi
make_echo_problem
for action in echo deep endless large huge crash; do
  add_case "$cases/$action" "$action\\n" "$action\\n"
done

# It begins with a byte-order mark, and has a comment in GBK.
printf '\357\273\277package school.day1; // \262\342\n' >"my 尝试.java"
cat >>"my 尝试.java" <<'END'
class Helper {
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
}
public class Answer {
    public static void main(String[] arguments) {
        String word = new java.util.Scanner(System.in).next();
        if (word.equals("deep")) Helper.down(200000);
        if (word.equals("endless")) Helper.down(-1);
        if (word.equals("large")) java.util.Arrays.fill(new byte[25 << 20], (byte) 1);
        if (word.equals("huge")) java.util.Arrays.fill(new byte[40 << 20], (byte) 1);
        if (word.equals("crash")) word = java.util.List.of(word).get(1);
        // From JDK 19 on, this decides how Chinese is printed.
        if (!"UTF-8".equals(System.getProperty("stdout.encoding"))) word = "?";
        System.out.println(word);
    }
}
END
run "$check" echo --solution "my 尝试.java" --time-factor 20
for row in AC:echo AC:deep RE:endless AC:large MLE:huge RE:crash; do
  assert "the case ${row#*:} is ${row%:*}" grep -q -E "^  ${row%:*} .*MiB  ${row#*:}" <<<"$output"
done
expect 'a crash names its line' 1 'IndexOutOfBoundsException' ' at my 尝试.java:12' 'stack overflow at my 尝试.java:3'
echo 'class Main {' >broken.java
run "$check" echo --solution broken.java
expect 'a file that does not compile' 1 '  CE '

finish
