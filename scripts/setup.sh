# Sets up .venv and the system's libraries. Sourced by the scripts beside it and by .ci/run, which set $root.
# All that it prints goes to stderr, so that `scripts/run list --json` stays clean.
# shellcheck shell=sh

RUN_PACKAGES="libgl1 libglx-mesa0 libgl1-mesa-dri libx11-6 libxrender1 libxext6 libfontconfig1 libfreetype6
    libxrandr2 libxcursor1 libopenal1 espeak-ng"
TEST_PACKAGES="$RUN_PACKAGES libegl1 libegl-mesa0 xvfb xdotool desktop-file-utils pulseaudio pulseaudio-utils poppler-utils
    libfribidi0 openbox picom x11-utils weston xwayland iproute2"
PACKAGE_PACKAGES="nsis xz-utils binutils-x86-64-linux-gnu binutils-aarch64-linux-gnu"

case ${OS:-} in
    Windows_NT) bin=$root/.venv/Scripts ;;
    *) bin=$root/.venv/bin ;;
esac

set_up_to_run() {
    system_packages "$RUN_PACKAGES"
    is_synced run playshelf || is_synced test playshelf || sync_environment run --no-dev
} >&2

set_up_to_test() {
    system_packages "$TEST_PACKAGES"
    is_synced test pytest || sync_environment test
} >&2

set_up_to_package() {
    is_debian || fail "Packages are built on Debian or Ubuntu."
    system_packages "$PACKAGE_PACKAGES"
    has micromamba || apt_install micromamba ||
        fail "Packages take their Python from conda-forge, with micromamba. Install it: https://mamba.readthedocs.io"
    find_uv
    is_synced test pytest && [ -x "$bin/python-zig" ] || sync_environment test --group package
} >&2

fail() {
    echo "$*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null 2>&1
}

is_debian() {
    has apt-get && has dpkg-query
}

# A missing library is never fatal here: most commands and many tests work without it.
system_packages() {
    if ! is_debian; then
        [ -d "$bin" ] || say_what_is_needed
        return 0
    fi
    # shellcheck disable=SC2086
    present=" $(dpkg-query -W -f '${db:Status-Status}=${Package} ' $1 2>/dev/null || true)"
    missing=
    for package in $1; do
        case $present in
            *" installed=$package "*) ;;
            *) missing="${missing:+$missing }$package" ;;
        esac
    done
    [ -z "$missing" ] || apt_install "$missing" || echo "Some system packages are missing. To install them:
    sudo apt-get update && sudo apt-get install $missing"
}

say_what_is_needed() {
    echo "Playshelf needs OpenGL 3.3, and espeak-ng to speak."
    [ "$(uname)" != Linux ] || echo "On Linux it also needs the libraries GL (with Mesa's or other drivers), X11,
Xrender, Xext, fontconfig, freetype and OpenAL. The tests add fribidi, EGL, Xvfb, xdotool, PulseAudio and poppler."
}

# Never asks for a password, and never removes a package. What apt has refused once is not tried at every start.
apt_install() {
    refused=$root/.tools/apt-refused
    ! grep -qsxF "$1" "$refused" || return 1
    if [ "$(id -u)" = 0 ]; then
        as_root=
    elif has sudo && sudo -n true 2>/dev/null; then
        as_root="sudo -n"
    else
        return 1
    fi
    echo "Installing $1"
    apt="$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120"
    $apt update </dev/null || true
    # shellcheck disable=SC2086
    $apt install -y --no-install-recommends --no-remove $1 </dev/null >/dev/null && return 0
    # One package may stand in the way of the rest, as pulseaudio does on a desktop with PipeWire.
    left=
    for package in $1; do
        $apt install -y --no-install-recommends --no-remove "$package" </dev/null >/dev/null 2>&1 ||
            left="${left:+$left }$package"
    done
    [ -n "$left" ] || return 0
    missing=$left
    mkdir -p "$root/.tools" && echo "$left" >>"$refused"
    return 1
}

fingerprint() {
    echo "$root $(cat "$root/pyproject.toml" "$root/uv.lock" | cksum)"
}

# Whether .venv was last set up for $1 from these very files, and still has the command $2.
is_synced() {
    [ -x "$bin/python" ] && [ -x "$bin/$2" ] && [ "$(cat "$root/.venv/synced" 2>/dev/null)" = "$1 $(fingerprint)" ]
}

# --inexact leaves the development tools, and any plugins that were installed by hand, where they are.
sync_environment() {
    purpose=$1
    shift
    find_python
    find_uv
    VIRTUAL_ENV='' UV_PROJECT_ENVIRONMENT=$root/.venv UV_PYTHON_DOWNLOADS=never \
        "$uv" sync --project "$root" --python "$python" --frozen --inexact --compile-bytecode "$@" ||
        fail "Playshelf's Python packages could not be installed. Check the connection, then try again."
    echo "$purpose $(fingerprint)" >"$root/.venv/synced"
}

find_python() {
    for name in "$bin/python" python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
        python=$("$name" -I -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)' 2>/dev/null) &&
            return 0
    done
    fail "Playshelf needs Python 3.11 or newer, and none is on the PATH. See https://www.python.org/downloads/"
}

find_uv() {
    uv=uv
    has uv && return 0
    uv=$root/.tools/uv/bin/uv
    "$uv" --version >/dev/null 2>&1 && return 0
    find_pip
    echo "Fetching uv into .tools/"
    "$pip_python" -I -m pip install --quiet --disable-pip-version-check --no-warn-script-location --upgrade \
        --only-binary :all: --target "$root/.tools/uv" uv ||
        fail "uv could not be fetched. Check the connection, or install it: https://docs.astral.sh/uv/"
}

# Any Python's pip will do to fetch uv. Debian's python3 comes with neither pip nor the ensurepip that venv needs.
find_pip() {
    for pip_python in "$python" python3 /usr/bin/python3; do
        "$pip_python" -I -m pip --version >/dev/null 2>&1 && return 0
    done
    pip_python=$root/.tools/pip/${bin##*/}/python
    "$python" -I -m venv --clear "$root/.tools/pip" >/dev/null 2>&1 && return 0
    is_debian || fail "Playshelf needs pip or uv to set itself up. Install either, then try again."
    pip_python=/usr/bin/python3
    apt_install python3-pip || fail "Playshelf needs pip or uv to set itself up. Run this, then try again:
    sudo apt-get update && sudo apt-get install python3-pip $missing"
}
