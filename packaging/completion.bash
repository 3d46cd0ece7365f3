# Bash completion for shoat, cl-program-tester and shoat-nightly. All that it offers is read from
# their --help. Paths are left to Readline, which knows how to quote them.

# Prints the rows of a command's help, each on one line: LABEL, two spaces, TEXT.
_shoat_rows() {
  "$@" --help 2>/dev/null | sed -zE 's/\n {10,}/  /g' | sed -nE '
    /^Subcommands:/,/^$/ s/^  ([a-z])/\1/p
    s/^  -/-/p'
}

# Prints the row of the option $2 in the rows $1, from the name of its value on. Fails for a flag.
_shoat_value_row() {
  local row
  while read -r row; do
    [[ $row =~ ^(-[a-z-]+)(,\ (-[a-z-]+))?\ ([A-Z].*) ]] || continue
    [[ $2 == "${BASH_REMATCH[1]}" || $2 == "${BASH_REMATCH[3]}" ]] || continue
    echo "${BASH_REMATCH[4]}"
    return
  done <<<"$1"
  return 1
}

# Offers those of the words in $2 that start with $1, each after the text $3.
_shoat_offer() {
  mapfile -t COMPREPLY < <(compgen -P "${3-}" -W "$2" -- "$1")
}

# Completes $2 as the value that the row $1 describes. Fixed values stand there as one,two,three.
_shoat_complete_value() {
  local kind=${1%% *} word=$2 names earlier=
  if [[ $1 =~ [a-z-]+(,[a-z-]+)+ ]]; then
    names=${BASH_REMATCH[0]//,/ }
    [[ $kind == LIST && $word == *,* ]] && earlier=${word%,*},
    [[ $kind == LIST && -z $earlier ]] && names+=" all"
    _shoat_offer "${word#"$earlier"}" "$names" "$earlier"
  elif [[ $kind == DIR ]]; then
    compopt -o dirnames
  elif [[ $kind == F || $kind == FILE || $kind == OUT* ]]; then
    compopt -o default
  fi
}

_shoat() {
  local command=("${1/#\~\//$HOME/}") word=$2 option=$3 rows names row i
  COMPREPLY=()
  rows=$(_shoat_rows "${command[@]}")
  for ((i = 1; i < COMP_CWORD; i++)); do
    [[ $'\n'$rows == *$'\n'"${COMP_WORDS[i]}  "* && ${COMP_WORDS[i]} != -* ]] || continue
    command+=("${COMP_WORDS[i]}")
    rows=$(_shoat_rows "${command[@]}")
  done

  # Bash makes a word of the = in --option=value.
  [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
  if row=$(_shoat_value_row "$rows" "$option"); then
    _shoat_complete_value "$row" "$word"
  elif [[ $word == -* ]]; then
    names=$(sed -nE 's/^(-[a-z], )?(-[a-z-]+).*/\2/p' <<<"$rows")
    _shoat_offer "$word" "$names"
  else
    names=$(sed -nE 's/^([a-z-]+) .*/\1/; /^[a-z]/p' <<<"$rows")
    if [[ $names ]]; then _shoat_offer "$word" "$names"; else compopt -o default; fi
  fi
}

complete -F _shoat shoat cl-program-tester shoat-nightly
