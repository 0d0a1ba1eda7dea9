# shellcheck shell=bash
# Sourced by ./chancery.
#
#   built_application CHECKOUT JDK   prints the folder with chancery.jar and lib/, after building it if need be
#
# Each build is made from a copy of the sources, and kept in .chancery/app under their checksum. It shares nothing with
# Maven's target folders, and never changes under a running process.

built_application() {
    local checkout=$1 jdk=$2 apps=$1/.chancery/app checksum
    checksum=$(sources_checksum "$checkout") || fail "cannot read the sources in $checkout"
    claim_application "$apps" "$checksum"
    if [[ ! -d $apps/$checksum ]]; then
        [[ -w $apps ]] || fail "cannot build: $apps is not writable"
        with_lock "$apps.lock" build_application "$checkout" "$jdk" "$apps/$checksum" >&2 || exit 2
    fi
    printf '%s\n' "$apps/$checksum"
}

# Everything that goes into the application, relative to the current folder. The arguments are actions for find.
sources() {
    local path roots=()
    for path in pom.xml .mvn openapi.yaml migrations {*,lib/*}/{pom.xml,src/main}; do
        [[ ! -e $path ]] || roots+=("$path")
    done
    find "${roots[@]}" -type f "$@"
}

sources_checksum() (
    cd "$1" && sources -exec cksum {} + | LC_ALL=C sort | cksum | tr ' ' -
)

# Leaves this process's number, which the JVM inherits, as a sign that the build is in use.
claim_application() {
    local claims=$1/claims claim
    mkdir -p "$claims" 2>/dev/null && [[ -w $claims ]] || return 0
    : >"$claims/$2.$$"
    for claim in "$claims"/*; do
        [[ -d /proc/${claim##*.} ]] || kill -0 "${claim##*.}" 2>/dev/null || rm -f "$claim"
    done
}

remove_unclaimed_applications() {
    local application claims
    for application in "$1"/[0-9]*; do
        claims=("$1/claims/${application##*/}".*)
        # Renamed first, so that an interrupted removal leaves nothing that looks like a build.
        [[ -e ${claims[0]} || ! -d $application ]] || mv "$application" "$2/"
    done
}

# copy_listed FROM TO COMMAND...: copies the files that the command lists, when it is run in FROM.
copy_listed() {
    (cd "$1" && "${@:3}" | tar -chf - -T -) | tar -xf - -C "$2"
}

# quick_build FOLDER JDK MAVEN ARGUMENT...: builds without checks or tests, and shows Maven's output only if it fails.
quick_build() {
    local work=$1 jdk=$2 maven=$3
    shift 3
    if ! (cd "$work" && JAVA_HOME=$jdk "$maven" --batch-mode --no-transfer-progress --also-make \
        -Dquick -DskipTests -Dspotless.check.skip "$@") >"$work.log" 2>&1 </dev/null; then
        cat "$work.log"
        echo "chancery: the build failed"
        return 1
    fi
    rm -f "$work.log"
}

build_application() {
    local checkout=$1 jdk=$2 application=$3 work=$1/.chancery/build maven
    [[ ! -d $application ]] || return 0
    maven=$(find_maven "$jdk") || return
    if compgen -G "${application%/*}/[0-9]*" >/dev/null; then
        echo "Building Chancery again, as its sources have changed"
    else
        echo "Building Chancery (the first build also downloads its libraries)"
    fi
    rm -rf "$work" && mkdir -p "$work" || return
    copy_listed "$checkout" "$work" sources -print || return
    [[ $(sources_checksum "$work") == "${application##*/}" ]] || fail "the sources changed meanwhile. Run it again."
    quick_build "$work" "$jdk" "$maven" --projects cli package || return
    mkdir "$work/application" &&
        mv "$work/cli/target/chancery.jar" "$work/cli/target/lib" "$work/application" &&
        mv "$work/application" "$application" || return
    remove_unclaimed_applications "${application%/*}" "$work"
    rm -rf "$work"
    prepare_start "$jdk" "$application/chancery.jar"
}
