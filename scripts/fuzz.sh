# shellcheck shell=bash
# Sourced by ./chancery.
#
#   run_fuzz CHECKOUT [--minutes N] [TARGET...]   fuzzes the parsers, and exits 1 on a finding
#
# It runs a build of its own, in .chancery/fuzz-build, so that the checkout can be edited and built meanwhile.

run_fuzz() {
    local checkout=$1 jdk
    shift
    jdk=$(find_jdk)
    with_lock "$checkout/.chancery/fuzz.lock" build_and_fuzz "$checkout" "$jdk" "$@"
}

build_and_fuzz() {
    local checkout=$1 jdk=$2 work=$1/.chancery/fuzz-build checksum
    shift 2
    # With the folder, since the class path names it.
    checksum=$work/$(cd "$checkout" && fuzz_sources -exec cksum {} + | LC_ALL=C sort | cksum)
    if [[ ! -f $work/checksum || $(<"$work/checksum") != "$checksum" ]]; then
        build_targets "$checkout" "$jdk" "$work" >&2 || exit 2
        echo "$checksum" >"$work/checksum"
    fi
    exec "$jdk/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "-Dchancery.home=$checkout" \
        -cp "$work/fuzz/target/test-classes:$(<"$work/fuzz/target/class-path")" org.chancery.fuzz.Fuzz "$@"
}

fuzz_sources() {
    sources "$@" && find fuzz/src/test -type f "$@"
}

build_targets() {
    local checkout=$1 jdk=$2 work=$3 maven
    maven=$(find_maven "$jdk") || return
    echo "Building the fuzz targets"
    rm -rf "$work" && mkdir -p "$work" && copy_listed "$checkout" "$work" fuzz_sources -print || return
    quick_build "$work" "$jdk" "$maven" --projects fuzz test-compile
}
