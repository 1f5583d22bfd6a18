# shellcheck shell=bash
# Precompiles <bits/stdc++.h>, which otherwise takes most of a C++ build's time.

# precompiled_header MAIN COMPILER FLAG...: in WORK. Prints a header to include in advance, or fails.
# Making one takes seconds and 100 MB, so that waits until the same flags come a second time,
# unless a whole class is being built.
precompiled_header() {
  local main=$1 folder
  shift
  # The user's own headers or files may differ from those it was made with.
  [ ! -e out/notes ] && [ ! -s linked ] && [ ! -d missing ] || return
  begins_with_everything "$main" || return
  cat compiler - <<<"$*" >header-recipe
  folder=$(cache_folder "header $(<header-recipe)")
  if ! cmp -s header-recipe "$folder/recipe"; then
    mkdir -p "$folder"
    rm -f "$folder/all.h.gch"
    echo '#include <bits/stdc++.h>' >all.h
    mv -n all.h "$folder"
    mv header-recipe "$folder/recipe"
    has_many_requests || return
  fi
  is_header_current "$folder" || precompile_header "$folder" "$@" || return
  echo "$folder/all.h"
} 2>/dev/null

# begins_with_everything FILE: whether nothing but comments comes before <bits/stdc++.h>. Only then
# can including it in advance change nothing.
begins_with_everything() {
  local start=''
  local byte_order_mark=$'\357\273\277'
  # A backslash could carry this comment on to the next line.
  local line_comment=$'//[^\r\n\\]*\r?\n'
  local block_comment='/[*]([^*]|[*]+[^*/])*[*]+/'
  local include='# *include *<bits/stdc[+][+][.]h>'
  local pattern="^($byte_order_mark)?([[:space:]]|$line_comment|$block_comment)*$include"
  IFS= read -r -d '' -n 4000 start <"$1"
  [[ $start =~ $pattern ]]
}

has_many_requests() {
  local requests=("$COMMON_SCRATCH"/build-*)
  [ ${#requests[@]} -gt 5 ]
}

# is_header_current FOLDER
is_header_current() {
  local folder=$1
  [ -f "$folder/all.h.gch" ] || return
  sum_files <"$folder/sources" | cmp -s - "$folder/sums"
}

# precompile_header FOLDER COMPILER FLAG...: in WORK.
precompile_header() {
  local folder=$1
  shift
  is_first_to_ask "$folder" || return
  compile "$@" -x c++-header "$folder/all.h" -MD -MF header-read -o all.h.gch >&2 || return
  files_in_rules <header-read >sources
  sum_files <sources >sums
  mv sources sums all.h.gch "$folder"
}

# is_first_to_ask FOLDER: of one command's builds, one makes the header while the others go on without.
is_first_to_ask() {
  mkdir "$COMMON_SCRATCH/header-${1##*/}"
}
