# shellcheck shell=bash
# Sourced by ./chancery.
#
#   release_dist CHECKOUT [--out DIR]              builds the archive and its checksum, and prints the archive's path
#   release_libraries CHECKOUT [MAVEN-OPTION...]   installs the modules under lib/ into the local Maven repository
#
# Both build from a copy of the sources, as scripts/build.sh does.

release_dist() {
    local checkout=$1 out=$1/dist
    shift
    if [[ $* == -h || $* == --help ]]; then
        echo "Usage: chancery dist [--out DIR]"
        echo "Builds the distribution archive and its SHA-256 checksum into DIR (default: dist in the checkout)."
        return
    elif [[ $# == 2 && $1 == --out && $2 ]]; then
        out=$2
    elif (($#)); then
        fail "dist takes only --out DIR, not: $*"
    fi
    { mkdir -p -- "$out" && [[ -w $out ]]; } 2>/dev/null || fail "cannot write to the folder $out"
    in_copy "$checkout" build_archive "$checkout" "$out"
}

release_libraries() {
    local checkout=$1
    shift
    if [[ $* == -h || $* == --help ]]; then
        echo "Usage: chancery libraries [MAVEN-OPTION...]"
        echo "Installs the libraries, with their sources, into the local Maven repository."
        echo "-Dmaven.repo.local=/ABSOLUTE/PATH names another repository."
        return
    fi
    in_copy "$checkout" install_libraries "$@"
}

# in_copy CHECKOUT FUNCTION ARGUMENT...: calls FUNCTION COPY JDK MAVEN ARGUMENT..., one process at a time.
in_copy() {
    local jdk maven
    jdk=$(find_jdk)
    maven=$(find_maven "$jdk")
    with_lock "$1/.chancery/release.lock" call_with_copy "$1" "$2" "$1/.chancery/release" "$jdk" "$maven" "${@:3}" ||
        exit 2
}

call_with_copy() {
    local checkout=$1 function=$2 work=$3
    rm -rf "$work" && mkdir -p "$work" && copy_listed "$checkout" "$work" sources -print || return
    # A jar records its files' modes, which must not depend on who builds it.
    umask 022
    chmod -R u=rwX,go=rX "$work" && "$function" "${@:3}" && rm -rf "$work"
}

build_archive() {
    local work=$1 jdk=$2 maven=$3 checkout=$4 out=$5 built name
    echo "Building the distribution" >&2
    mkdir -p "$work"/{distribution,shipped/files,shipped/programs/bin} &&
        cp "$checkout/distribution/assembly.xml" "$work/distribution" &&
        cp "$checkout/distribution/bin/chancery" "$work/shipped/programs/bin" &&
        copy_listed "$checkout" "$work/shipped/files" shipped ! -perm -u+x &&
        copy_listed "$checkout" "$work/shipped/programs" shipped -perm -u+x &&
        quick_build "$work" "$jdk" "$maven" --projects cli --activate-profiles dist package >&2 || return
    built=("$work"/cli/target/chancery-*.tar.gz)
    name=${built[0]##*/}
    mv -- "${built[0]}" "$out/$name" && (cd -- "$out" && sha256 "$name" >"$name.sha256") || return
    printf '%s\n' "$out/$name"
}

# The checkout's files that go into the archive, narrowed by tests for find. In a git checkout they are only the tracked
# ones, so that a PIN file that was left in hsm-config is never shipped.
shipped() {
    local paths=(README.md LICENSE NOTICE THIRD-PARTY.md openapi.yaml docs examples helm hsm-config ldap migrations
        monitoring scripts/{conda,java,launch,quick-start}.sh)
    local path present=()
    for path in "${paths[@]}"; do
        [[ ! -e $path ]] || present+=("$path")
    done
    if [[ -e .git ]]; then
        git ls-files -- "${present[@]}" >/dev/null || return
        LC_ALL=C comm -12 <(find -L "${present[@]}" -type f "$@" | LC_ALL=C sort) \
            <(git -c core.quotePath=false ls-files -- "${present[@]}" | LC_ALL=C sort)
    else
        find -L "${present[@]}" -name target -prune -o -type f "$@" -print
    fi
}

# macOS has shasum only.
sha256() {
    if command -v sha256sum >/dev/null; then
        sha256sum "$1"
    else
        shasum -a 256 "$1"
    fi
}

install_libraries() {
    local work=$1 jdk=$2 maven=$3 modules
    shift 3
    modules=$(cd "$work" && printf '%s,' lib/*)
    echo "Building and installing the libraries" >&2
    quick_build "$work" "$jdk" "$maven" --projects "${modules%,}" "$@" install >&2 || return
    (cd "$work" && printf '%s\n' lib/*/target/*.jar) |
        sed -nE '/-sources\.jar$/d; s#.*/(chancery-[a-z]+)-(.*)\.jar#org.chancery:\1:\2#p'
}
