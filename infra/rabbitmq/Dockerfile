ARG BASE=docker.io/library/rabbitmq:4.2-management

FROM ${BASE} AS single
COPY --chmod=644 rabbitmq.conf /etc/rabbitmq/conf.d/20-waybill.conf

FROM single AS cluster
COPY --chmod=644 cluster.conf /etc/rabbitmq/conf.d/30-cluster.conf
