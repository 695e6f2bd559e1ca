# What ./dev installs into .dev/tools.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=24
  - mysql-server=8.4
  - mysql-client=8.4
  - rabbitmq-server=4.2
  - docker-compose # resolves compose.yaml, which needs no engine
  - actionlint
  - shellcheck
