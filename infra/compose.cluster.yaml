# Three RabbitMQ nodes, and two replicas of each service:
#
#   docker compose -f compose.yaml -f infra/compose.cluster.yaml up
#
# It is a project of its own, with its own data. `docker compose ps` shows each replica's port; the
# console is where it always is.
name: waybill-cluster

x-node: &node
  build: { context: infra/rabbitmq, target: cluster }
  restart: unless-stopped
  environment:
    RABBITMQ_ERLANG_COOKIE: waybill-dev-cookie
  configs:
    - { source: nodes.conf, target: /etc/rabbitmq/conf.d/40-nodes.conf }
  stop_grace_period: 60s
  healthcheck:
    test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/5672"]
    interval: 3s
    timeout: 10s
    start_period: 180s

x-replicas: &replicas
  deploy: { replicas: 2 }
  depends_on:
    rabbitmq2: { condition: service_healthy }
    rabbitmq3: { condition: service_healthy }
  environment:
    AMQP_URL: amqp://waybill:waybill@rabbitmq:5672/waybill,amqp://waybill:waybill@rabbitmq2:5672/waybill,amqp://waybill:waybill@rabbitmq3:5672/waybill

services:
  rabbitmq: *node
  rabbitmq2:
    <<: *node
    hostname: rabbitmq2
    volumes: ["rabbitmq2:/var/lib/rabbitmq"]
  rabbitmq3:
    <<: *node
    hostname: rabbitmq3
    volumes: ["rabbitmq3:/var/lib/rabbitmq"]

  order:
    <<: *replicas
    ports: !override ["127.0.0.1::9001"]
  dispatch:
    <<: *replicas
    ports: !override ["127.0.0.1::9002"]
  dlq-worker:
    <<: *replicas
    ports: !override ["127.0.0.1::9003"]
  points:
    <<: *replicas
    ports: !override ["127.0.0.1::9004"]
  payment:
    <<: *replicas
    ports: !override ["127.0.0.1::9006"]

configs:
  nodes.conf:
    content: |
      cluster_formation.classic_config.nodes.1 = rabbit@rabbitmq
      cluster_formation.classic_config.nodes.2 = rabbit@rabbitmq2
      cluster_formation.classic_config.nodes.3 = rabbit@rabbitmq3

volumes:
  rabbitmq2:
  rabbitmq3:
