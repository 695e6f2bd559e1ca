apiVersion: apps/v1
kind: Deployment
metadata: { name: dlq-worker }
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: dlq-worker }
  template:
    metadata:
      labels: { app.kubernetes.io/name: dlq-worker }
    spec:
      containers:
        - name: service
          command: [node, services/dlq-worker/dist/main.js]
          ports: [{ name: http, containerPort: 9003 }]
          env:
            - { name: PORT, value: "9003" }
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: waybill, key: DLQ_WORKER_DATABASE_URL } }
          resources:
            requests: { cpu: 50m } # 500 orders a second in docs/performance.md
---
apiVersion: v1
kind: Service
metadata: { name: dlq-worker }
spec:
  selector: { app.kubernetes.io/name: dlq-worker }
  ports: [{ name: http, port: 9003, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: dlq-worker }
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: dlq-worker }
