# shellcheck shell=bash
# Sourced by the other scripts: gets the machine ready to build and run glxtrace.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
    printf '\n==> %s\n' "$*"
}

# packages_for PURPOSE...
packages_for() {
    awk -v wanted=" $* " 'NF == 2 && index(wanted, " " $1 " ") { print $2 }' \
        "$root/scripts/packages.txt" | sort -u
}

is_installed() {
    local name=$1
    [[ $name == *:* ]] || name+=:$(dpkg --print-architecture)
    dpkg-query -W -f '${Status}\n' "$name" "${1%:*}:all" 2>/dev/null | grep -q ' installed$'
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages PURPOSE...
install_packages() {
    local package missing=()
    if ! command -v apt-get >/dev/null; then
        say "This needs your system's equivalents of these Debian packages:"
        packages_for "$@" | paste -sd ' ' | fold -s
        return
    fi
    for package in $(packages_for "$@"); do
        (set +o pipefail && is_installed "$package") || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "Installing with apt-get, as root: ${missing[*]}"
    for package in "${missing[@]}"; do
        [[ $package != *:* ]] || as_root dpkg --add-architecture "${package#*:}"
    done
    # One unreachable third-party source fails the update, yet the install may still work.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends --no-remove "${missing[@]}"
}

# configure FOLDER [CMAKE_OPTION]...
configure() {
    local folder=$1 generator=()
    shift
    # A folder that the user configured keeps its generator.
    if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@"
}

# build FOLDER [TARGET]...
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}"
}

# Starts an X server that ends with the script, and points DISPLAY at it.
start_xvfb() {
    local number
    exec {xvfb_output}< <(exec Xvfb -displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset)
    xvfb_pid=$!
    trap 'kill "$xvfb_pid"' EXIT
    if ! read -r -t 60 -u "$xvfb_output" number; then
        echo "Xvfb did not start" >&2
        return 1
    fi
    export DISPLAY=:$number
}

ensure_display() {
    timeout 20 glxinfo -B >/dev/null 2>&1 && return
    install_packages display
    say "No display with OpenGL: starting Xvfb"
    start_xvfb
}
