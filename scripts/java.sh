# shellcheck shell=bash
# Sourced by the launchers and hsm-config/provision.
#
#   installed_java PROGRAM   prints the home of a Java 25 that has this program, java or javac
#   find_jdk                 prints the home of a JDK 25
#   find_maven JDK           prints the path of Maven 3.8 or later
#
# The last two install from conda-forge what the machine lacks.

installed_java() {
    local candidate
    while IFS= read -r candidate; do
        if is_java_25 "$candidate" "$1"; then
            printf '%s\n' "$candidate"
            return
        fi
    done <<<"$(jdk_candidates)"
    return 1
}

find_jdk() {
    local prefix
    ! installed_java javac || return 0
    prefix=$(conda_java) || fail "found no JDK 25. Install one, or point JAVA_HOME at it."
    printf '%s\n' "$prefix/lib/jvm"
}

find_maven() {
    local prefix
    if [[ $(JAVA_HOME=$1 mvn --batch-mode --version 2>/dev/null) =~ Apache\ Maven\ ([0-9]+)\.([0-9]+) ]] &&
        ((BASH_REMATCH[1] * 100 + BASH_REMATCH[2] >= 308)); then
        command -v mvn
        return
    fi
    prefix=$(conda_java) || fail "found no Maven 3.8 or later. Install it, and put mvn on the PATH."
    printf '%s\n' "$prefix/bin/mvn"
}

jdk_candidates() {
    local java
    printf '%s\n' "${JAVA_HOME:-}"
    if java=$(command -v java); then
        java=$(readlink -f "$java")
        printf '%s\n' "${java%/bin/java}"
    fi
    printf '%s\n' /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* \
        "${SDKMAN_DIR:-${HOME:-}/.sdkman}"/candidates/java/* "${HOME:-}"/.jdks/* \
        {"${HOME:-}",}/Library/Java/JavaVirtualMachines/*/Contents/Home \
        {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home
}

# Reads the JDK's own label, which is far quicker than starting it.
is_java_25() {
    [[ $1 && -x $1/bin/$2 && -r $1/release && $(<"$1/release") =~ JAVA_VERSION=\"25[.\"+-] ]]
}

# One prefix serves both, because conda-forge's Maven brings a JDK in any case.
conda_java() {
    conda_prefix java openjdk=25 maven=3.9
}
