#!/usr/bin/env bash
# Checks the files that Biome doesn't read.
set -euo pipefail
cd "$(dirname "$0")/.."
docker-compose --profile '*' config --quiet
docker-compose --file compose.yaml --file infra/compose.cluster.yaml config --quiet
actionlint .github/workflows/*.yaml
shellcheck dev .ci/run infra/*.sh infra/mysql/*.sh
