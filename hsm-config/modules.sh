# shellcheck shell=bash
# Gets the two PKCS#11 modules, once. Each function prints its module's path, or fails with the reason as the last
# line of its standard error.

# shellcheck source=scripts/conda.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/conda.sh"

KRYOPTIC_VERSION=1.5.4

fail() {
    echo "$*" >&2
    exit 1
}

# once TARGET FUNCTION: the function makes TARGET, as its last step, from within a scratch folder.
once() {
    [[ -f $1 ]] || with_lock "$(dirname "$1").lock" make_in_scratch "$@" >&2 || return
    echo "$1"
}

make_in_scratch() {
    [[ -f $1 ]] && return
    scratch=$(dirname "$1").scratch
    trap 'rm -rf "$scratch"' EXIT
    rm -rf "$scratch" && mkdir "$scratch" && cd "$scratch" && "$2" "$1"
}

# Renames a file into place, so that nobody loads half a module.
deliver() {
    mkdir -p "$(dirname "$2")" && mv "$1" "$2"
}

softhsm_module() {
    local module
    for module in {/usr,/usr/local,/opt/homebrew}/{lib,lib64}/{softhsm,pkcs11}/libsofthsm2.so; do
        if [[ -f $module ]]; then
            echo "$module"
            return
        fi
    done
    once "$tools_dir/softhsm/libsofthsm2.so" unpack_softhsm
}

# unpack_packages PRODUCT PACKAGE-TO-INSTALL PACKAGE...: unpacks the packages into ./root, which needs no privileges.
unpack_packages() {
    local product=$1 remedy="install the $2 package" log=$tools_dir/$2.log package
    shift 2
    command -v apt-get >/dev/null || fail "$product is not installed: $remedy."
    echo "Unpacking $product from the system's package archive into $tools_dir (once)"
    # A fresh container has no package lists, and only root may update the system's own.
    local own_lists=(-o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache")
    mkdir -p lists/partial cache
    {
        apt-get download "$@" || { apt-get "${own_lists[@]}" update && apt-get "${own_lists[@]}" download "$@"; }
    } >"$log" 2>&1 || fail "Cannot download $product: $remedy, or see $log"
    for package in *.deb; do
        dpkg -x "$package" root || fail "Cannot unpack $product: $remedy."
    done
    rm -f "$log"
}

unpack_softhsm() {
    unpack_packages SoftHSMv2 softhsm2 libsofthsm2
    deliver "$(find root -type f -name libsofthsm2.so -print -quit)" "$1"
}

kryoptic_module() {
    once "$tools_dir/kryoptic-$KRYOPTIC_VERSION/libkryoptic_pkcs11.so" build_kryoptic
}

# OpenSSL and SQLite are linked in and hidden. A process holds only one libcrypto.so.3, and the one that SoftHSM or a
# vendor's module brings is usually too old for ML-DSA; this way the order of loading cannot matter.
build_kryoptic() {
    local prefix log=$tools_dir/kryoptic.log
    command -v cc >/dev/null || fail "Cannot build Kryoptic: there is no C compiler (cc) on the PATH."
    prefix=$(conda_prefix kryoptic-build libopenssl-static=3.6 libclang=18 pkg-config) || return
    if ! recent_cargo; then
        PATH=$(conda_prefix rust 'rust>=1.88')/bin:$PATH || return
    fi
    echo "Building Kryoptic $KRYOPTIC_VERSION into $(dirname "$1") (once; a few minutes)"
    compile_kryoptic "$prefix" >"$log" 2>&1 || fail "Cannot build Kryoptic: see $log"
    rm -f "$log"
    deliver "$(find target/release -maxdepth 1 -name 'libkryoptic_pkcs11.*' ! -name '*.d' -print -quit)" "$1"
}

recent_cargo() {
    [[ $(cargo --version 2>/dev/null) =~ ^cargo\ 1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= 88))
}

compile_kryoptic() {
    # Asking about a crate is how Cargo fetches one with its lock file.
    cargo info --registry crates-io "kryoptic@$KRYOPTIC_VERSION" || return
    local unpacked=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"kryoptic-$KRYOPTIC_VERSION")
    cp -R "${unpacked[0]}/." . && cargo fetch --locked || return
    # Only switches on a feature of a crate that is already locked; offline, no version can move.
    printf '\n[dependencies.rusqlite]\nversion = "*"\nfeatures = ["bundled"]\n\n[workspace]\n' >>Cargo.toml
    PKG_CONFIG=$1/bin/pkg-config PKG_CONFIG_PATH=$1/lib/pkgconfig OPENSSL_STATIC=1 LIBCLANG_PATH=$1/lib \
        BINDGEN_EXTRA_CLANG_ARGS="-I$(cc -print-file-name=include)" \
        cargo build --release --offline --features pqc --target-dir target
}
