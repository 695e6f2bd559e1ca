global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: waybill
    static_configs:
      - targets:
          [order:9001, dispatch:9002, dlq-worker:9003, points:9004, payment:9006, console:9000]
