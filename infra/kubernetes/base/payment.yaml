apiVersion: apps/v1
kind: Deployment
metadata: { name: payment }
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: payment }
  template:
    metadata:
      labels: { app.kubernetes.io/name: payment }
    spec:
      containers:
        - name: service
          command: [node, services/payment/dist/main.js]
          ports: [{ name: http, containerPort: 9006 }]
          env:
            - { name: PORT, value: "9006" }
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: waybill, key: PAYMENT_DATABASE_URL } }
            - name: PROVIDER_URL
              valueFrom: { secretKeyRef: { name: waybill, key: PROVIDER_URL } }
          resources:
            requests: { cpu: 100m } # not measured
---
apiVersion: v1
kind: Service
metadata: { name: payment }
spec:
  selector: { app.kubernetes.io/name: payment }
  ports: [{ name: http, port: 9006, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: payment }
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: payment }
