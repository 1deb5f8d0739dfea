#!/usr/bin/env bash
# Installs the .deb from dist/ in a bare Debian with no Python, uses it as an ordinary user, upgrades and removes it.
# Run it as root. It needs: appstream debootstrap desktop-file-utils weston xauth xclip xdotool xvfb
set -euo pipefail

if [ "${1:-}" != --inside ]; then
  # Mounts in a namespace of our own end with the script, whatever happens.
  exec unshare --mount xvfb-run --auto-servernum bash "$0" --inside
fi

dist=$(cd "$(dirname "$0")/../dist" && pwd)
tree=$(mktemp -d)
clean_up() {
  jobs -p | xargs -r kill 2>/dev/null || true
  wait
  umount --lazy "$tree"/{proc,dev} 2>/dev/null || true
  rm -rf --one-file-system "$tree"
}
trap clean_up EXIT

step() { echo "== $*"; }
fail() { echo "FAILED: $*" >&2; exit 1; }
within_a_minute() {
  for _ in $(seq 300); do "$@" &>/dev/null && return; sleep 0.2; done
  fail "$*"
}
apt_get() {
  chroot "$tree" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o Dpkg::Options::=--force-unsafe-io --no-install-recommends "$@" >/dev/null
}
as_user() {
  chroot --userspec=user:user "$tree" env -i PATH=/usr/bin LANG=C.UTF-8 HOME=/home/user XDG_RUNTIME_DIR=/run/user "$@"
}
knows_the_word() { as_user "$1" suggest "Ask Zor" | grep -x Zorvat; }
clipboard_is() { [ "$(xclip -out -selection clipboard)" = "$1" ]; }

step "Make a bare Debian"
chmod 755 "$tree"
debootstrap --variant=minbase bookworm "$tree" >/dev/null
mount --rbind /proc "$tree/proc"
mount --rbind /dev "$tree/dev"
chroot "$tree" useradd --create-home user
chroot "$tree" install -d -o user -m 700 /run/user
install -m 644 "$XAUTHORITY" "$tree/tmp/xauthority"
install -m 644 "$dist"/*.deb "$tree/tmp/first.deb"

step "Install the .deb"
apt_get update
apt_get install /tmp/first.deb
if compgen -G "$tree/usr/bin/python*"; then fail "the tree has Python"; fi
desktop-file-validate "$tree/usr/share/applications/keyboard-app.desktop"
appstreamcli validate --no-net "$tree"/usr/share/metainfo/*.xml
test -s "$tree/usr/share/man/man1/keyboard-app.1.gz"
if knows_the_word keyboard-app; then fail "the word was known before it was taught"; fi

step "X11: type, accept a word and teach one"
x11=(DISPLAY="$DISPLAY" XAUTHORITY=/tmp/xauthority)
as_user "${x11[@]}" keyboard-app check | grep -F "(xcb)"
as_user "${x11[@]}" keyboard-app &
app=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name "Keyboard App")
xdotool windowfocus --sync "$window" sleep 1 type --delay 40 $'See you tom\twith Zorvat.'
xdotool key ctrl+Return
within_a_minute clipboard_is "See you tomorrow with Zorvat."
xdotool key ctrl+q
timeout 60 tail --pid="$app" -f /dev/null
wait "$app"
knows_the_word keyboard-app

step "Wayland: show suggestions"
XDG_RUNTIME_DIR="$tree/run/user" weston --backend=headless-backend.so --use-pixman --socket=proof &>/dev/null &
within_a_minute chroot "$tree" chown user /run/user/proof
as_user WAYLAND_DISPLAY=proof keyboard-app check | grep -F "(wayland)"

step "Upgrade to the same files under a later version"
dpkg-deb --raw-extract "$tree/tmp/first.deb" "$tree/tmp/next"
sed -i 's/^Version: .*/&+next/' "$tree/tmp/next/DEBIAN/control"
dpkg-deb -Znone --build "$tree/tmp/next" "$tree/tmp/next.deb" >/dev/null
apt_get install /tmp/next.deb
chroot "$tree" dpkg-query --show keyboard-app | grep +next
knows_the_word keyboard-app

step "Remove it"
apt_get purge keyboard-app
if find "$tree/usr" -iname "*keyboard*app*" | grep .; then fail "files were left behind"; fi

step "The portable archive needs no root, and finds the same words"
xz --decompress --stdout "$dist"/*.tar.xz | as_user tar -x -C /home/user
portable=/home/user/keyboard-app/keyboard-app
knows_the_word "$portable"
as_user "${x11[@]}" "$portable" check
as_user "$portable" menu-entry
desktop-file-validate "$tree/home/user/.local/share/applications/keyboard-app.desktop"

if [ -e "$tree/home/user/.local/state/keyboard-app/log/errors.log" ]; then fail "an error was logged"; fi
step "All is well"
