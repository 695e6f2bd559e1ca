ARG BASE=docker.io/prom/prometheus:v3.5.0

FROM ${BASE}
COPY --chmod=644 prometheus.yaml /etc/prometheus/prometheus.yml
COPY --chmod=644 alerts.yaml /etc/prometheus/alerts.yaml
