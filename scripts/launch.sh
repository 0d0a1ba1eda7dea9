# shellcheck shell=bash
# Sourced by ./chancery and by the distribution's bin/chancery.
#
#   launch JAVA_HOME HOME JAR ARGUMENT...   becomes the JVM that runs the command. HOME holds hsm-config.

# shellcheck source=scripts/conda.sh
source "${BASH_SOURCE[0]%/*}/conda.sh"
# shellcheck source=scripts/java.sh
source "${BASH_SOURCE[0]%/*}/java.sh"
# shellcheck source=scripts/quick-start.sh
source "${BASH_SOURCE[0]%/*}/quick-start.sh"

fail() {
    echo "chancery: $*" >&2
    exit 2
}

# What the user typed, for the commands that Chancery suggests.
as_called() {
    if [[ $0 != */* ]]; then
        echo "./$0"
    elif [[ $0 == /* && $(command -v "${0##*/}") == "$0" ]]; then
        echo "${0##*/}"
    else
        echo "$0"
    fi
}

# Java names files in the locale's character set: plain ASCII under LANG=C, or where the locale is not installed.
allow_any_file_name() {
    case $(locale charmap 2>&1) in
    ANSI_X3.4-1968 | *ASCII | *locale:*) [[ $OSTYPE == darwin* ]] || export LC_ALL=C.UTF-8 ;;
    esac
}

# From every variable in which a user can give some.
users_java_options() {
    echo "${CHANCERY_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}"
}

launch() {
    local java_home=$1 home=$2 jar=$3 java_options=() given
    shift 3
    read -r -d '' -a given <<<"${CHANCERY_JAVA_OPTS:-}" || true
    if examines "$@"; then
        start_quickly "$java_home" "$jar"
    fi

    # G1's concurrent threads take time from signing. Two collectors cannot be named, so the user's wins.
    [[ $(users_java_options) == *-XX:+Use*GC* ]] || java_options+=(-XX:+UseParallelGC)

    # Where progress can be redrawn, and whether the results appear there too.
    if [[ -t 2 && ${TERM:-dumb} != dumb ]]; then
        [[ -t 1 ]] && java_options+=(-Dchancery.terminal=both) || java_options+=(-Dchancery.terminal=error)
    fi

    # JMH checks the layout of its own fields through sun.misc.Unsafe, about which the JVM would warn.
    [[ ${1:-} != bench ]] || java_options+=(--sun-misc-unsafe-memory-access=allow)

    # The JVM's own warnings would otherwise land among the results, on standard output.
    exec "$java_home/bin/java" -Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr \
        --enable-native-access=ALL-UNNAMED \
        "-Dchancery.home=$home" "-Dchancery.state=$state_dir" "-Dchancery.command=$(as_called)" \
        ${java_options[@]+"${java_options[@]}"} ${given[@]+"${given[@]}"} -jar "$jar" "$@"
}
