# shellcheck shell=bash disable=SC2034
# What the scripts that build for other systems share. They source this file in the project's root.

build=${CARGO_TARGET_DIR:-$PWD/target}

# Installs some Debian packages, unless they are all there.
need_packages() {
  if ! dpkg -s "$@" >/dev/null 2>&1; then
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" apt-get install -y --no-install-recommends "$@"
  fi
}

# Fails if a Windows binary asks for a library that is not part of Windows, such as a compiler's runtime.
check_windows_libraries() {
  local objdump=$1 binary=$2
  local of_windows='advapi32|api-ms-win-core-.*|bcrypt|bcryptprimitives|combase|iphlpapi|kernel32|msvcrt|ntdll|ole32|oleaut32|rpcrt4|shell32|user32|userenv|ws2_32'
  local libraries
  libraries=$("$objdump" -p "$binary" | sed -n 's/.*DLL Name: //p' | tr -d '\r')
  if [[ -z $libraries ]] || grep -Eiv "^($of_windows)\.dll$" <<<"$libraries"; then
    echo "$binary needs a library that a fresh Windows may lack" >&2
    return 1
  fi
}
