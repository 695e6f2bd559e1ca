apiVersion: apps/v1
kind: Deployment
metadata: { name: callback }
spec:
  replicas: 0 # only DELIVERY_MODE=callback needs it
  selector:
    matchLabels: { app.kubernetes.io/name: callback }
  template:
    metadata:
      labels: { app.kubernetes.io/name: callback }
    spec:
      containers:
        - name: service
          command: [node, services/callback/dist/main.js]
          ports: [{ name: http, containerPort: 9005 }]
          env:
            - { name: PORT, value: "9005" }
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: waybill, key: CALLBACK_DATABASE_URL } }
            - { name: ORDER_URL, value: "http://order:9001" }
          resources:
            requests: { cpu: 100m } # not measured
---
apiVersion: v1
kind: Service
metadata: { name: callback }
spec:
  selector: { app.kubernetes.io/name: callback }
  ports: [{ name: http, port: 9005, targetPort: http }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: callback }
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: callback }
