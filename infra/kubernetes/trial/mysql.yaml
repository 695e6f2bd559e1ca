apiVersion: apps/v1
kind: StatefulSet
metadata: { name: mysql }
spec:
  serviceName: mysql
  selector:
    matchLabels: { app.kubernetes.io/name: mysql }
  template:
    metadata:
      labels: { app.kubernetes.io/name: mysql }
    spec:
      containers:
        - name: server
          image: waybill-mysql # built from infra/mysql
          ports:
            - { name: mysql, containerPort: 3306 }
          readinessProbe:
            exec:
              command:
                [
                  mysql,
                  --host=127.0.0.1,
                  --user=waybill_order,
                  --password=waybill,
                  --execute=select(1),
                ]
            timeoutSeconds: 10
          resources:
            requests: { cpu: 300m, memory: 1Gi }
          volumeMounts:
            - { name: data, mountPath: /var/lib/mysql, subPath: mysql } # without lost+found
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 5Gi }
---
apiVersion: v1
kind: Service
metadata: { name: mysql }
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: mysql }
  ports:
    - { name: mysql, port: 3306, targetPort: mysql }
