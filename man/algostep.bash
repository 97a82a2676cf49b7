# Bash completion for algostep. Every name comes from the program's own `list` and `help`.
# It needs nothing from the bash-completion package.
#
# The functions share these variables of _algostep:
#   program  what to ask      usage    its --help
#   typed    the part of the word that readline will replace
#   command, what, option    what the line holds so far; option is one that awaits its value

_algostep_ask() {
    "$program" --lang en "$@" </dev/null 2>/dev/null
}

# Offers those lines of $1 that go on from what is typed.
_algostep_offer() {
    local word
    while IFS= read -r word; do
        [[ -n $word && $word == "$typed"* ]] && COMPREPLY+=("$word")
    done <<<"$1"
}

# Offers directories, and the files that end in $1.
_algostep_offer_files() {
    local file
    while IFS= read -r file; do
        if [[ $file == *"$1" || -d ${file/#\~\//$HOME/} ]]; then
            COMPREPLY+=("$file")
            compopt -o filenames 2>/dev/null
        fi
    done < <(compgen -f -- "$typed")
}

# Prints the choices of a description that ends like "who moves first: max or min".
_algostep_choices() {
    local list=${1##*: } pattern='^([[:alnum:]-]+, )*[[:alnum:]-]+ or [[:alnum:]-]+$'
    [[ $list =~ $pattern ]] || return 0
    list=${list/ or /, }
    printf '%s\n' "${list//, /$'\n'}"
}

_algostep_commands() {
    awk '$1 == "algostep" && /^  algostep [a-z]/ { print $2 }' <<<"$usage"
}

# Prints "KEY DESCRIPTION", one a line, for the lesson's keys and for those of any lesson.
_algostep_keys() {
    { _algostep_ask help "$what"; printf '\n%s\n' "$usage"; } | awk '
        /^Keys.*:$/ { inside = 1; next }
        /^$/ { inside = 0 }
        !inside { next }
        /^  [^ ]/ { printf "\n"; wanted = 1 }
        $1 == "default:" { wanted = 0 }
        wanted { $1 = $1; printf "%s ", $0 }
        END { printf "\n" }'
}

_algostep_complete_key() {
    local key description
    while read -r key description; do
        if [[ $1 != *=* ]]; then
            _algostep_offer "${key:+$key=}"
        elif [[ $key == "${1%%=*}" ]]; then
            _algostep_offer "$(_algostep_choices "$description")"
        fi
    done < <(_algostep_keys)
    [[ $1 == *=* ]] || compopt -o nospace 2>/dev/null
}

# An option that belongs to some commands is described as "solve: ..." or "solve/sheet: ...".
_algostep_options() {
    awk -v command="$command" '/^  -/ {
        owners = $2 ~ /^[a-z\/]+:$/ ? $2 : $3 ~ /^[a-z\/]+:$/ ? $3 : command ":"
        if ("/" owners ~ "/" command "[/:]" || (command == "" && /no command/)) print $1
    }' <<<"$usage"
}

# Sets `value` and `description` from the option's line in the usage; fails for a switch.
_algostep_describe_option() {
    local pattern=$'\n'"  $1 ([^ ]+) +([^"$'\n'"]*)"
    [[ $1 =~ ^-[a-z-]+$ && $usage =~ $pattern ]] || return 1
    value=${BASH_REMATCH[1]} description=${BASH_REMATCH[2]}
}

_algostep_complete_option_value() {
    local value description
    _algostep_describe_option "$1" || return 0
    case $value in
    FILE) _algostep_offer_files '' ;;
    *'|'*) _algostep_offer "${value#*|}" ;;
    *) _algostep_offer "$(_algostep_choices "$description")" ;;
    esac
}

# Readline splits prune=no into three words; this joins them again, into `words`.
_algostep_join_words() {
    local i word is_open=
    for ((i = 1; i <= COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        if [[ ${#words[@]} -gt 0 && ($word == = || ($is_open && $word)) ]]; then
            words[${#words[@]} - 1]+=$word
        else
            words+=("$word")
        fi
        is_open=
        [[ $word == = ]] && is_open=yes
    done
}

# Reads the words before the one that is being completed.
_algostep_read_line() {
    local word value description
    for word; do
        if [[ $option ]]; then
            option=
        elif [[ $word == -* ]]; then
            _algostep_describe_option "$word" && option=$word
        elif [[ -z $command$what && $'\n'$(_algostep_commands)$'\n' == *$'\n'"$word"$'\n'* ]]; then
            command=$word
        elif [[ -z $what && $word != *=* ]]; then
            what=${word//[\\\"\']/}
            what=${what/#\~\//$HOME/}
        fi
    done
}

_algostep() {
    local program=${1/#\~\//$HOME/} typed=$2 usage command='' what='' option='' words=()
    COMPREPLY=()
    usage=$(_algostep_ask --help) || return 0
    _algostep_join_words
    local count=$((${#words[@]} - 1))
    local word=${words[count]}
    _algostep_read_line "${words[@]:0:count}"

    if [[ " ${words[*]:0:count} " == *' -- '* ]]; then
        _algostep_offer_files '' # a program to judge, and its arguments
    elif [[ $option ]]; then
        _algostep_complete_option_value "$option"
    elif [[ $word == -*=* ]]; then
        _algostep_complete_option_value "${word%%=*}"
    elif [[ $word == -* ]]; then
        _algostep_offer "$(_algostep_options)"
    elif [[ $what && ($command == grade || $command == validator) ]]; then
        _algostep_offer_files ''
    elif [[ $what ]]; then
        [[ $command == help ]] || _algostep_complete_key "$word"
    elif [[ $command != list && $command != progress && $command != revise ]]; then
        [[ $command ]] || _algostep_offer "$(_algostep_commands)"
        _algostep_offer "$(_algostep_ask list | awk '{ print $1 }')"
        _algostep_offer_files .ini
        _algostep_offer_files .md
    fi
    return 0
}

complete -F _algostep algostep
