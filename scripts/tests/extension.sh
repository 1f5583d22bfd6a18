# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # It shares the variables of helpers.sh.
# Stands in for the browser extension. Each listener takes a port that the system chooses, and only
# that port is talked to.

log=$scratch/log
extension='Origin: chrome-extension://abc'

# listen COMMAND...: starts it in a process group of its own, and sets $listener and $port.
listen() {
  : >"$log"
  set -m
  "$@" --port 0 >"$log" 2>&1 </dev/null &
  listener=$!
  set +m
  if ! eventually grep -q 'green plus' "$log"; then
    cat "$log"
    fail 'the listener did not start'
  fi
  port=$(sed -n 's/^Listening on port \([0-9]*\),.*/\1/p' "$log")
}

has_ended() {
  ! kill -0 "$listener" 2>/dev/null
}

# Sets $output and $status, as `run` does.
await_end() {
  eventually has_ended || kill "$listener"
  wait "$listener" 2>/dev/null
  status=$?
  output=$(cat "$log")
  errors=''
}

# send HEAD BODY: prints the first line of the answer. Once the listener has ended, the port may be
# another program's.
send() (
  has_ended && return 1
  exec 3<>"/dev/tcp/127.0.0.1/$port" || return
  printf '%s\r\n\r\n%s' "$1" "$2" >&3
  read -r -t 15 answer <&3
  echo "$answer"
)

# post BODY [HEADER]
post() {
  local length
  length=$(printf '%s' "$1" | wc -c)
  run send $'POST / HTTP/1.1\r\n'"${2:-$extension}"$'\r\n'"Content-Length: $((length))" "$1"
}

# task TITLE ADDRESS [FIELDS]: prints a problem as the extension sends it.
task() {
  local usual='"timeLimit":1500,"memoryLimit":128,"tests":[{"input":"20 30\n","output":"50\n"},{"input":"-1 1\n","output":"0\n"}]'
  printf '{"name":"%s","group":"A judge","url":"%s",%s}' "$1" "$2" "${3:-$usual}"
}
