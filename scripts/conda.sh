# shellcheck shell=bash
# Sourced by the scripts that install or build a tool once.
#
#   $state_dir                     .chancery in a checkout; for a distribution, which may be read-only, the user's own
#   $tools_dir                     where such tools are kept: $CHANCERY_TOOLS, or else $state_dir/tools
#   conda_prefix NAME PACKAGE...   prints $tools_dir/NAME, after making it from conda-forge if need be
#   with_lock FILE COMMAND...      runs the command in a subshell, one process at a time

state_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/.chancery
[[ ! -f ${state_dir%/*}/chancery.jar ]] || state_dir=${XDG_DATA_HOME:-~/.local/share}/chancery
tools_dir=${CHANCERY_TOOLS:-$state_dir/tools}
[[ $tools_dir == /* ]] || tools_dir=$PWD/$tools_dir

# The kernel holds the lock, so a killed process leaves none behind. macOS has Perl but no flock command.
# After --unless-held, it fails instead of waiting.
with_lock() (
    local options=(--exclusive) operation=2
    if [[ $1 == --unless-held ]]; then
        options+=(--nonblock) operation=6
        shift
    fi
    mkdir -p "$(dirname "$1")" && exec 9>>"$1" || exit
    shift
    if command -v flock >/dev/null; then
        flock "${options[@]}" 9 || exit
    else
        perl -e 'open(my $lock, ">&=", 9) or exit 1; flock($lock, $ARGV[0]) or exit 1' "$operation" || exit
    fi
    "$@"
)

conda_prefix() {
    local prefix=$tools_dir/$1
    shift
    conda_has "$prefix" "$@" || with_lock "$prefix.lock" conda_create "$prefix" "$@" >&2 || return
    printf '%s\n' "$prefix"
}

# A prefix cannot be renamed into place, as its files name it. It counts once its list of packages is written.
conda_has() {
    local prefix=$1
    shift
    [[ -f $prefix/.packages && $(<"$prefix/.packages") == "$*" ]]
}

conda_create() {
    local prefix=$1 installer
    shift
    conda_has "$prefix" "$@" && return
    if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "Cannot install $*: none of micromamba, mamba and conda is on the PATH."
        return 1
    fi
    echo "Installing $* from conda-forge into $prefix (once)"
    rm -rf "$prefix"
    if ! "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" \
        >"$prefix.log" 2>&1; then
        rm -rf "$prefix"
        echo "Cannot install $* from conda-forge: see $prefix.log"
        return 1
    fi
    rm -f "$prefix.log"
    printf '%s\n' "$*" >"$prefix/.packages"
}
