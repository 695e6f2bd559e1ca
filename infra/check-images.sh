#!/usr/bin/env bash
# Checks the Dockerfiles where there is no Docker engine and no registry. It builds them with buildah
# on a stand-in base, runs every service from its image against the servers of ./dev, and the
# end-to-end tests from theirs. It needs root, buildah, debootstrap and micromamba.
# Arguments go to `buildah build`, such as a --volume with the .npmrc of a registry's mirror.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
export BUILDAH_ISOLATION=chroot WAYBILL_STATE_DIR=$work/state
storage=(--storage-driver vfs --root "$work/storage" --runroot "$work/run")
pids=()

finish() {
  for pid in "${pids[@]}"; do kill -- "-$pid" || true; done
  wait
  ./dev down -v
  rm -rf "$work"
}
trap finish EXIT

echo "Making a base image: Debian, Node 24 and the user node"
debootstrap --variant=minbase bookworm "$work/base" >/dev/null
micromamba create --yes --quiet --override-channels --channel conda-forge \
  --prefix "$work/base/opt/node" --relocate-prefix /opt/node nodejs=24
chroot "$work/base" useradd --create-home node
mkdir -p "$work"/base/etc/{mysql/conf.d,rabbitmq/conf.d,prometheus}
base=$(buildah "${storage[@]}" from scratch)
buildah "${storage[@]}" add --quiet "$base" "$work/base" /
buildah "${storage[@]}" config --env PATH=/opt/node/bin:/usr/bin:/bin "$base"
buildah "${storage[@]}" commit --quiet --rm "$base" base

echo "Copying the source as a clone made under umask 077 would have it"
mkdir "$work/source"
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$work/source"
chmod -R go= "$work/source"
build=(buildah "${storage[@]}" build --pull-never --build-arg BASE=localhost/base "$@")

for server in mysql rabbitmq monitoring; do
  "${build[@]}" --tag "$server" "$work/source/infra/$server"
  container=$(buildah "${storage[@]}" from --pull-never "$server")
  buildah "${storage[@]}" run --user node "$container" \
    grep --recursive --count '' /etc/mysql /etc/rabbitmq /etc/prometheus
done
for target in service e2e; do
  "${build[@]}" --file "$work/source/infra/Dockerfile" --target "$target" --tag "$target" "$work/source"
done

./dev start mysql rabbitmq
container=$(buildah "${storage[@]}" from --pull-never service)
settings=(--env HOST=127.0.0.1 --env ADMIN_TOKEN=waybill-dev)
set -m # each service in a process group of its own
for name in order dispatch dlq-worker points payment console; do
  database=waybill_${name%-worker}
  buildah "${storage[@]}" run "${settings[@]}" \
    --env AMQP_URL=amqp://waybill:waybill@127.0.0.1:5673/waybill \
    --env "DATABASE_URL=mysql://$database:waybill@127.0.0.1:13306/$database?allowPublicKeyRetrieval=true" \
    "$container" node "services/$name/dist/main.js" </dev/null &
  pids+=($!)
done
buildah "${storage[@]}" run "${settings[@]}" "$container" node provider/dist/main.js </dev/null &
pids+=($!)
set +m
for port in 9000 9001 9002 9003 9004 9006 9007; do
  curl --silent --fail --retry 60 --retry-delay 1 --retry-all-errors "127.0.0.1:$port/readyz"
done
curl --silent --fail 127.0.0.1:9000 | grep '<title>'

mapfile -t command < <(buildah "${storage[@]}" inspect --type image \
  --format '{{range .OCIv1.Config.Cmd}}{{println .}}{{end}}' e2e | grep .)
buildah "${storage[@]}" run "${settings[@]}" "$(buildah "${storage[@]}" from --pull-never e2e)" "${command[@]}"
echo "The images work."
