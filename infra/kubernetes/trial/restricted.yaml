# Merged into both servers.
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: every-server }
spec:
  template:
    spec:
      terminationGracePeriodSeconds: 60
      automountServiceAccountToken: false
      enableServiceLinks: false # both images would take MYSQL_PORT or RABBITMQ_… for settings
      securityContext:
        runAsNonRoot: true
        runAsUser: 999 # the server's own user, in both official images
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch # Erlang refuses a cookie that its group can read
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: server
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
