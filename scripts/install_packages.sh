#!/bin/sh
# Installs the Debian packages that are named, and says so first.
set -eu

if [ $# -eq 0 ]; then
  echo "Nothing to install: everything needed is here."
  exit
fi
if ! command -v apt-get >/dev/null; then
  echo "There is no apt-get here. Install this system's packages for: $*" >&2
  exit 1
fi

sudo=
if [ "$(id -u)" -ne 0 ]; then
  if ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install $*" >&2
    exit 1
  fi
  sudo=sudo
fi

echo "Installing with ${sudo:+sudo }apt-get: $*"
# An unrelated source that is down fails the update. The install tells whether that mattered.
$sudo apt-get update -qq || true
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
