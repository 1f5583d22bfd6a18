# shellcheck shell=bash disable=SC2154,SC2034 # run.sh sets what is read here; check.sh reads the rest.
# Turns the results of a run into a verdict, and shows why a case failed.

# Drops spaces, tabs and CR at line ends, and blank lines at the end. Some awks cut a line at a
# NUL byte, so NUL is turned into another control character first.
normalised() {
  LC_ALL=C tr '\000' '\001' | LC_ALL=C awk -v is_saved_file="$1" '
    NR == 1 && is_saved_file { sub(/^\357\273\277/, "") }
    is_saved_file { sub(/\032$/, "") }
    {
      end = length($0)
      while (end > 0 && index(" \t\r", substr($0, end, 1))) end--
      if (end == 0) { blanks++; next }
      for (; blanks > 0; blanks--) print ""
      print substr($0, 1, end)
    }'
}

# An editor may have put a byte-order mark or a Ctrl-Z in the expected file; a program may not.
outputs_match() {
  cmp -s "$scratch/stdout" "$1" && return 0
  normalised 0 <"$scratch/stdout" >"$scratch/actual" &&
    normalised 1 <"$1" >"$scratch/expected" &&
    cmp -s "$scratch/actual" "$scratch/expected"
}

is_utf16() {
  local LC_ALL=C mark=''
  IFS= read -r -n 2 mark <"$1"
  [ "$mark" = $'\377\376' ] || [ "$mark" = $'\376\377' ]
}

ran_out_of_memory() {
  [ "${peak_kib:-0}" -gt $((memory_limit_mib * 1024)) ] && return 0
  [ "$status" -ne 0 ] && grep -q -E 'memory allocation of|bad_alloc|MemoryError' "$scratch/stderr"
}

# decide INPUT EXPECTED: sets $verdict, and $reason for any but AC.
decide() {
  if ran_out_of_memory; then
    verdict=MLE reason="used more than $memory_limit_mib MiB"
  elif [ "$(wc -c <"$scratch/stdout")" -ge $((OUTPUT_LIMIT_MIB * 1024 * 1024)) ]; then
    verdict=WA reason="stopped after $OUTPUT_LIMIT_MIB MiB of output"
  elif [ "$stopped" = 1 ]; then
    verdict=TLE reason="stopped after $wall_seconds s of real time"
  elif [ "${cpu_ms:-0}" -gt "$time_limit_ms" ]; then
    verdict=TLE reason="used more than $time_limit_ms ms of CPU time"
  elif [ "$status" -ne 0 ]; then
    verdict=RE reason="exit status $status"
    if [ "$status" -gt 128 ] && signal=$(kill -l "$status" 2>/dev/null); then reason="$reason (SIG$signal)"; fi
  elif [ -n "$checker" ]; then
    verdict=AC
    reason=$("$checker" "$1" "$scratch/stdout" "$2" 2>&1 </dev/null) || verdict=WA
    reason="the checker says: $reason"
  elif outputs_match "$2"; then
    verdict=AC
  else
    verdict=WA reason='the output differs'
  fi
}

# excerpt LINES: indents standard input, cuts it if long, and hides control characters.
excerpt() {
  head -c 20000 | LC_ALL=C tr -d '\r' | LC_ALL=C tr '\000-\010\013-\037' '[?*]' | LC_ALL=C awk -v most="$1" '
    NR > most { print "        ... (cut)"; exit }
    { print "        " (length($0) > 200 ? substr($0, 1, 200) " ... (cut)" : $0) }'
}

show_first_difference() {
  outputs_match "$1" && return
  EXPECTED=$scratch/expected ACTUAL=$scratch/actual LC_ALL=C awk '
    function shown(present, line) {
      if (present <= 0) return "(end of output)"
      gsub(/[\001-\037]/, "?", line)
      return (from > 1 ? "... " : "") substr(line, from, 100) (length(line) >= from + 100 ? " ..." : "")
    }
    BEGIN {
      do {
        number++
        has_wanted = (getline wanted < ENVIRON["EXPECTED"])
        has_got = (getline got < ENVIRON["ACTUAL"])
      } while (has_wanted > 0 && has_got > 0 && wanted "" == got "")
      # In long lines, show the part where they differ.
      from = 1
      while (has_wanted > 0 && has_got > 0 && substr(wanted, from, 100) == substr(got, from, 100)) from += 50
      print "      first difference, line " number ":"
      print "        expected: " shown(has_wanted, wanted)
      print "        got:      " shown(has_got, got)
    }'
}

# show_failure INPUT EXPECTED
show_failure() {
  printf '      %s\n      input:\n' "$reason"
  excerpt 22 <"$1"
  case $verdict:$reason in
    WA:stopped*) ;;
    WA:*) show_first_difference "$2" ;;
  esac
  if [ -s "$scratch/stderr" ]; then
    echo '      standard error:'
    excerpt 10 <"$scratch/stderr"
  fi
}
