apiVersion: apps/v1
kind: Deployment
metadata: { name: points }
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: points }
  template:
    metadata:
      labels: { app.kubernetes.io/name: points }
    spec:
      containers:
        - name: service
          command: [node, services/points/dist/main.js]
          ports: [{ name: http, containerPort: 9004 }]
          env:
            - { name: PORT, value: "9004" }
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: waybill, key: POINTS_DATABASE_URL } }
          resources:
            requests: { cpu: 100m } # 500 orders a second in docs/performance.md
---
apiVersion: v1
kind: Service
metadata: { name: points }
spec:
  selector: { app.kubernetes.io/name: points }
  ports: [{ name: http, port: 9004, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: points }
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: points }
