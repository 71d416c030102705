# shellcheck shell=bash
# install_packages MANAGER="PACKAGE..."...: installs with the first of these managers that the machine has.
install_packages() {
  local choice manager packages root=""
  [ "$(id -u)" = 0 ] || root=sudo
  for choice in "$@"; do
    manager=${choice%%=*} packages=${choice#*=}
    command -v "$manager" >/dev/null || continue
    echo "Installing $packages with $manager" >&2
    # shellcheck disable=SC2086
    case $manager in
      apt-get) $root apt-get update -qq &&
        $root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $packages ;;
      dnf) $root dnf install -q -y $packages ;;
      apk) $root apk add -q $packages ;;
      pacman) $root pacman -S --needed --noconfirm $packages ;;
      brew) brew install $packages ;;
    esac >/dev/null
    return
  done
  return 1
}
