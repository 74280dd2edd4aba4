# Bash completion for nomina. Commands and options are read from the program's own help.
_nomina() {
    local program=${1/#\~/$HOME} word=$2 choices=
    if ((COMP_CWORD == 1)); then
        choices="--help --version $("$program" --help |
            sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')"
    elif [[ $word == -* ]]; then
        choices="--help $("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n 's/^  \(-., \)\{0,1\}\(--[a-z0-9-]*\).*/\2/p')"
    elif ((COMP_CWORD == 2)) && [[ $3 == data ]]; then
        choices="list install remove"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _nomina nomina
