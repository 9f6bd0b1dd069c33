#!/bin/bash
set -e
# shellcheck disable=SC1091
. /opt/kl-anon/install/setup.bash
exec "$@"
