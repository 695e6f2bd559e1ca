apiVersion: apps/v1
kind: Deployment
metadata: { name: console }
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: console }
  template:
    metadata:
      labels: { app.kubernetes.io/name: console }
    spec:
      containers:
        - name: service
          command: [node, services/console/dist/main.js]
          ports: [{ name: http, containerPort: 9000 }]
          env:
            - { name: PORT, value: "9000" }
            - { name: ORDER_URL, value: "http://order:9001" }
            - { name: DISPATCH_URL, value: "http://dispatch:9002" }
            - { name: DLQ_WORKER_URL, value: "http://dlq-worker:9003" }
            - { name: POINTS_URL, value: "http://points:9004" }
            - { name: CALLBACK_URL, value: "http://callback:9005" }
            - { name: PAYMENT_URL, value: "http://payment:9006" }
          resources:
            requests: { cpu: 50m } # not measured
---
apiVersion: v1
kind: Service
metadata: { name: console }
spec:
  selector: { app.kubernetes.io/name: console }
  ports: [{ name: http, port: 9000, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: console }
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: console }
