# shellcheck shell=bash disable=SC2154,SC2034 # The caller sets the limits and reads the results.
# Runs one program on one input under limits, with no help from `timeout`.

OUTPUT_LIMIT_MIB=64
# A runaway is stopped this far above the memory limit. The gap is for reserved, untouched memory.
MEMORY_HEADROOM_MIB=1024

running_groups=''

# Sets $meter to a command prefix that reports peak memory, if there is a `time` that can.
find_meter() {
  local time_program
  meter=() meter_units_per_kib=1
  time_program=$(type -P time) || time_program=false
  if "$time_program" -f %M sh -c : 2>&1 | grep -q '^[1-9][0-9]*$'; then
    meter=("$time_program" -f '%M maximum resident set size')
  elif "$time_program" -l sh -c : 2>&1 | grep -q 'maximum resident set size'; then
    meter=("$time_program" -l)
    # macOS counts bytes; the other BSDs count KiB.
    if [ "$(uname)" = Darwin ]; then meter_units_per_kib=1024; fi
  else
    echo 'note: memory is not measured or judged, as there is no GNU or BSD "time" on PATH'
  fi
}

stop_running() {
  local group
  for group in $running_groups; do kill -KILL -- "-$group" 2>/dev/null; done
  running_groups=''
}

# In a subshell: sets the limits and runs the command. Standard error gets the measurements.
limited() {
  local TIMEFORMAT='%3U %3S cpu seconds'
  ulimit -c 0
  ulimit -t $((time_limit_ms / 1000 + 2))
  ulimit -f $((OUTPUT_LIMIT_MIB * 1024))
  ulimit -d $(((memory_limit_mib + MEMORY_HEADROOM_MIB) * 1024))
  cd "$scratch/work" || exit 1
  # shellcheck disable=SC2016 # The inner shell expands these.
  time ${meter[@]+"${meter[@]}"} sh -c 'exec "$0" "$@" 2>../stderr' "$@"
}

# run_limited INPUT COMMAND...: leaves $scratch/stdout and $scratch/stderr, and sets $status,
# $stopped (1 if it ran out of real time), $cpu_ms and $peak_kib (empty where not measured).
run_limited() {
  local input=$1 wall_ms=$((time_limit_ms < 500 ? 1000 : 2 * time_limit_ms)) job first second rest
  shift
  printf -v wall_seconds '%d.%03d' $((wall_ms / 1000)) $((wall_ms % 1000))
  rm -rf "$scratch/work" "$scratch/stopped" && mkdir "$scratch/work"
  : >"$scratch/stderr"
  {
    # Job control gives each job a process group, so one kill reaches all that it started.
    set -m
    (limited "$@") <"$input" >"$scratch/stdout" 2>"$scratch/measured" &
    job=$! running_groups=$!
    (sleep "$wall_seconds" && : >"$scratch/stopped" && kill -KILL -- "-$job") >/dev/null </dev/null &
    running_groups="$job $!"
    # Otherwise bash announces, some time later, that the watchdog was killed.
    disown "$!"
    set +m
    wait "$job"
    status=$?
    stop_running
  } 2>/dev/null

  stopped=0 cpu_ms='' peak_kib=''
  if [ -e "$scratch/stopped" ]; then stopped=1; fi
  while read -r first second rest; do
    case $rest in
      'cpu seconds') cpu_ms=$((10#${first//[.,]/} + 10#${second//[.,]/})) ;;
      'resident set size') peak_kib=$((first / meter_units_per_kib)) ;;
    esac
  done <"$scratch/measured"
}
