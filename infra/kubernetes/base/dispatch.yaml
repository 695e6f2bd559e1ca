apiVersion: apps/v1
kind: Deployment
metadata: { name: dispatch }
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: dispatch }
  template:
    metadata:
      labels: { app.kubernetes.io/name: dispatch }
    spec:
      containers:
        - name: service
          command: [node, services/dispatch/dist/main.js]
          ports: [{ name: http, containerPort: 9002 }]
          env:
            - { name: PORT, value: "9002" }
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: waybill, key: DISPATCH_DATABASE_URL } }
          resources:
            requests: { cpu: 100m } # 500 orders a second in docs/performance.md
---
apiVersion: v1
kind: Service
metadata: { name: dispatch }
spec:
  selector: { app.kubernetes.io/name: dispatch }
  ports: [{ name: http, port: 9002, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: dispatch }
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: dispatch }
