# shellcheck shell=bash
# Sourced by ./chancery.
#
#   run_tests CHECKOUT [--full]   runs every check and test, and ends with the line "N passed, N failed, N skipped"

run_tests() {
    local checkout=$1 profile='!full' jdk maven
    shift
    case $* in
    '') ;;
    --full) profile=full ;;
    -h | --help)
        echo "Usage: chancery test [--full]"
        echo "Runs ShellCheck, the format check, Error Prone, NullAway and the tests. --full adds the slow suites."
        return
        ;;
    *) fail "test takes only --full, not: $*" ;;
    esac
    jdk=$(find_jdk)
    maven=$(find_maven "$jdk")
    cd "$checkout" || return
    with_lock .chancery/test.lock check_everything "$jdk" "$maven" "$profile"
}

check_everything() {
    local jdk=$1 maven=$2 profile=$3 log=.chancery/test.log scripts_failed=0 build_failed=0
    echo "Checking the shell scripts with ShellCheck"
    check_scripts || scripts_failed=1
    echo "Building with Spotless, Error Prone and NullAway, and running the tests"
    [[ $profile == full ]] || echo "The slow suites are left out: --full adds them"
    # From clean, or classes left by a -Dquick build would escape Error Prone.
    JAVA_HOME=$jdk "$maven" --batch-mode --no-transfer-progress --fail-at-end --activate-profiles "$profile" \
        clean verify 2>&1 </dev/null | tee "$log" || build_failed=1
    echo
    ((scripts_failed == 0)) || echo "ShellCheck failed: see the top of this output"
    ((build_failed == 0)) || echo "The build failed: see $PWD/$log"
    summarize "$log" "$scripts_failed" "$build_failed"
}

check_scripts() {
    local program prefix file files=()
    if ! program=$(command -v shellcheck); then
        prefix=$(conda_prefix shellcheck shellcheck) || return
        program=$prefix/bin/shellcheck
    fi
    while IFS= read -r file; do
        files+=("$file")
    done < <(shell_scripts)
    "$program" --external-sources "${files[@]}"
}

shell_scripts() {
    find . \( -name .git -o -name .chancery -o -name target \) -prune -o -type f \( -name '*.sh' -print -o -perm -u+x \
        -exec awk 'FNR == 1 && /^#!.*[\/ ](ba)?sh/ { print FILENAME }' {} + \)
}

# Adds up each module's closing line. A failed check counts as a failure even where no test failed.
summarize() {
    awk -v scripts="$2" -v build="$3" '
        /^\[[A-Z]+\] Tests run: [0-9]+, Failures: [0-9]+, Errors: [0-9]+, Skipped: [0-9]+$/ {
            passed += $4 - $6 - $8 - $10
            failed += $6 + $8
            skipped += $10
        }
        END {
            if (build && !failed) failed = 1
            failed += scripts
            printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
            exit (failed > 0)
        }' "$1"
}
