# shellcheck shell=bash
# Finds what a script needs, and installs what is missing. Sourced from the project's root.

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/geo-vermonter"

fail() {
    echo "error: $*" >&2
    exit 1
}

need_rust() {
    command -v cargo >/dev/null || fail "Rust 1.95 or later is needed: see https://rustup.rs"
}

# Says how long a build takes, unless it has left this folder behind already.
warn_if_first_build() {
    [[ -d "${CARGO_TARGET_DIR:-target}/$1" ]] || echo "The first build takes $2 on two cores; later ones are quick."
}

# Debian's packages, by name. Other systems get the list, and the script goes on.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        [[ "$(uname)" != Linux ]] || echo "This needs your system's equivalents of these Debian packages: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "These system packages are missing: ${missing[*]}"
    if ((EUID != 0)); then
        local answer=
        if command -v sudo >/dev/null && [[ -t 0 ]]; then
            read -r -p "Install them with sudo apt-get? [y/N] " answer
        fi
        [[ "$answer" == [yY]* ]] || fail "install them, as root, with: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

need_compiler() {
    need_packages gcc libc6-dev ca-certificates
}

need_desktop() {
    need_packages libx11-xcb1 libxcursor1 libxi6 libxrandr2 libxkbcommon-x11-0 libvulkan1
    # Any Vulkan driver will do.
    compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null || need_packages mesa-vulkan-drivers
}

need_sound() {
    need_packages libasound2-dev pkg-config
}

# Installs conda-forge packages in their own folder under $TOOLS, once.
from_conda_forge() {
    local folder="$TOOLS/$1"
    shift
    [[ ! -e "$folder/.complete" ]] || return 0
    command -v micromamba >/dev/null || return 1
    echo "Installing $* in $folder"
    micromamba create -q -y -p "$folder" -c conda-forge "$@" >/dev/null && touch "$folder/.complete"
}

# Where rustup cannot add the target, a second toolchain serves for browser builds alone.
need_wasm_target() {
    local target=wasm32-unknown-unknown
    [[ ! -d "$(rustc --print target-libdir --target $target)" ]] || return 0
    [[ -e "$TOOLS/wasm-toolchain/.complete" ]] || ! rustup target add $target 2>/dev/null || return 0
    from_conda_forge wasm-toolchain rust=1.96.0 rust-std-$target=1.96.0 ||
        fail "Rust's browser target is missing; add it with: rustup target add $target"
    export GEO_VERMONTER_WASM_TOOLCHAIN="$TOOLS/wasm-toolchain"
}

need_browsers() {
    need_packages chromium firefox-esr webkit2gtk-driver xvfb libgl1-mesa-dri libegl1 libgles2
    # Debian does not have it.
    command -v geckodriver >/dev/null || from_conda_forge geckodriver geckodriver=0.37.1 ||
        fail "the test in Firefox needs geckodriver on the path, or micromamba to install it with"
}

need_node() {
    command -v npm >/dev/null || need_packages nodejs npm
    if (($(node -p 'parseInt(process.versions.node)') < 20)); then
        from_conda_forge node nodejs=22 || fail "the browser tests need Node.js 20 or later"
        PATH="$TOOLS/node/bin:$PATH"
    fi
    npm ci --silent --no-audit --no-fund
}

# Installs a file of Python requirements in an environment of this name under $TOOLS, once.
need_python() {
    local folder="$TOOLS/$1" requirements=$2
    if ! cmp -s "$requirements" "$folder/installed.txt"; then
        python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
        python3 -m venv "$folder"
        "$folder/bin/pip" install -q --disable-pip-version-check -r "$requirements"
        cp "$requirements" "$folder/installed.txt"
    fi
}
