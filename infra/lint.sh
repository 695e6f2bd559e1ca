#!/usr/bin/env bash
# Checks the files that Biome doesn't read.
set -euo pipefail
cd "$(dirname "$0")/.."
docker-compose --profile '*' config --quiet
actionlint .github/workflows/*.yaml
shellcheck dev .ci/run infra/*.sh
