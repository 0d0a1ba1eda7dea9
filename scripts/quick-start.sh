# shellcheck shell=bash
# Sourced by scripts/launch.sh. See docs/start-up.md.
#
#   examines ARGUMENT...             whether this command line only reads files, or asks for help
#   start_quickly JAVA_HOME JAR      adds to java_options what spares such a command most of its start
#   prepare_start JAVA_HOME JAR      makes the cache now, unless it is there or cannot be had

examines() {
    case " $* " in
    ' plan '*--server* | ' plan '*--installation*) return 1 ;;
    ' inspect '* | ' verify '* | ' lint '* | ' diff '* | ' plan '* | ' batch check '*) ;;
    '  ' | ' help '* | ' --version ' | ' -V ' | *' --help ' | *' -h ') ;;
    *) return 1 ;;
    esac
}

start_quickly() {
    local java_home=$1 jar=$2 folder
    java_options+=("$(boot_class_path "$jar")")
    folder=$(cache_folder "$jar") || return 0
    if ! cache_is_current "$java_home" "$jar" "$folder"; then
        if [[ ${CHANCERY_START_CACHE:-} != wait ]]; then
            # It holds none of the caller's streams, so a pipe ends with the command.
            (umask 077; with_lock --unless-held "$folder/lock" make_cache "$java_home" "$jar" "$folder" nice -n 19 &) \
                </dev/null &>/dev/null 3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-
            return 0
        fi
        (umask 077; with_lock "$folder/lock" make_cache "$java_home" "$jar" "$folder") </dev/null &>/dev/null || return 0
    fi
    # The JVM passes over a cache whose checksum is wrong, and need not say so.
    [[ ! -f $folder/classes.aot ]] ||
        java_options+=("-XX:AOTCache=$folder/classes.aot" -XX:+VerifySharedSpaces '-Xlog:aot*=off,cds*=off:stderr')
}

prepare_start() {
    local java_options=()
    CHANCERY_START_CACHE=${CHANCERY_START_CACHE:-wait} start_quickly "$@"
}

# On the class path, neither could be cached: Bouncy Castle's jars are signed, and picocli's classes are in an old format
# that is slow to verify. The signatures are for Bouncy Castle as a JCE provider, which these commands do not use.
boot_class_path() {
    local IFS=: jars=("${1%/*}"/lib/{bcprov,bcutil,bcpkix,picocli}-*.jar)
    echo "-Xbootclasspath/a:${jars[*]}"
}

# Prints the folder for this program's cache, if there is to be one.
cache_folder() {
    local jar=$1 parent=${state_dir:?}/start name
    # The JVM refuses to start where some of its options meet a cache.
    [[ ${CHANCERY_START_CACHE:-} != off && ! $(users_java_options) =~ -XX:|-Xshare|-Xbootclasspath|@ ]] || return
    [[ $jar == "$state_dir"/* ]] || parent=${XDG_CACHE_HOME:-~/.cache}/chancery
    name=$(cksum <<<"$jar") || return
    own_folder "$parent/${name%% *}" "$jar"
} 2>/dev/null

# A cache is code. Prints the folder's real path, after making it, if only this user and root can change what it holds.
# Whoever can write to a folder that also holds the program has no need of a cache.
own_folder() {
    local folder=$1 jar=$2 above=$1 guarded=() open
    [[ $folder == /* ]] || return
    if [[ ! -d $folder ]]; then
        until [[ -e $above/ ]]; do above=${above%/*}; done
        [[ -O $above/ ]] && (umask 077 && mkdir -p "$folder") || return
    fi
    cd -P "$folder" && [[ -O . ]] || return
    for above in "$PWD"/*; do
        [[ ! -e $above ]] || guarded+=("$above")
    done
    above=$PWD
    until [[ $jar == "$above"/* ]]; do
        guarded+=("$above")
        above=${above%/*}
    done
    open=$(find "${guarded[@]}" -prune \( ! -user "$EUID" ! -user 0 -o -perm -020 -o -perm -002 \)) &&
        [[ ! $open ]] && echo "$PWD"
}

# A line for each file, which changes whenever the file is written or replaced. The second form is macOS's.
identities() {
    if [[ $OSTYPE == darwin* ]]; then
        stat -L -f '%N %i %z %Fc' "$@"
    else
        LC_ALL=C stat -L -c '%n %i %s %.Z' "$@"
    fi
} 2>/dev/null

# What a cache is made from. The program's path stands alone on the first line.
ingredients() {
    local java_home=$1 jar=$2
    shift 2
    printf '%s\n' "$jar"
    identities "$jar" "${jar%/*}"/lib/*.jar "$java_home"/{release,lib/modules} "$@"
}

# After a failure there is a record and no cache, so that it is not tried again at every start.
cache_is_current() {
    local java_home=$1 jar=$2 folder=$3
    [[ -f $folder/made-from && $(<"$folder/made-from") == "$(ingredients "$java_home" "$jar" "$folder/classes.aot")" ]]
}

# make_cache JAVA_HOME JAR FOLDER [WRAPPER...]. The JVM trains on specimens, so that no user's data gets into the cache.
make_cache() {
    local java_home=$1 jar=$2 folder=$3 work=$3/work record java
    ! cache_is_current "$java_home" "$jar" "$folder" || return 0
    unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
    remove_orphans "${folder%/*}"
    rm -rf "$work" "$folder"/{made-from,classes.aot} && mkdir "$work" && cd "$work" || return
    record=$(ingredients "$java_home" "$jar") || return
    # It gets no machine code, since a home folder may be shared by different processors, and no profiles, from which
    # the JVM would compile more than a short command earns back.
    java=("${@:4}" "$java_home/bin/java" -XX:AOTConfiguration=recorded -XX:+UseParallelGC -XX:TieredStopAtLevel=1
        -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching -XX:-AOTRecordTraining
        --enable-native-access=ALL-UNNAMED "$(boot_class_path "$jar")" -cp "$jar")
    if "${java[@]}" -XX:AOTMode=record org.chancery.cli.Training >"$folder/log" 2>&1 &&
        "${java[@]}" -XX:AOTMode=create -XX:AOTCache=classes.aot >>"$folder/log" 2>&1; then
        mv classes.aot "$folder" && record+=$'\n'$(identities "$folder/classes.aot")
    elif (($? == 130 || $? == 143)); then
        # Being interrupted says nothing about the next try.
        return 1
    fi
    printf '%s\n' "$record" >made-from && mv made-from "$folder"
    cd "$folder" && rm -rf "$work"
}

# The caches of programs that are gone.
remove_orphans() {
    local record jar
    for record in "$1"/*/made-from; do
        if IFS= read -r jar <"$record" && [[ ! -e $jar ]]; then
            rm -rf "${record%/*}"
        fi
    done
}
