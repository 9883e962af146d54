apiVersion: apps/v1
kind: Deployment
metadata:
  name: rolecall
  labels: &labels
    app.kubernetes.io/name: rolecall
    app.kubernetes.io/component: server
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than the shutdown delay plus the shutdown timeout.
      terminationGracePeriodSeconds: 165
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: rolecall
          image: rolecall
          ports:
            - name: http
              containerPort: 8000
          env:
            # Time for every proxy to learn that the pod is going.
            - name: ROLECALL_SHUTDOWN_DELAY
              value: "10"
            - name: ROLECALL_API_KEY
              valueFrom:
                secretKeyRef:
                  name: rolecall
                  key: api-key
          resources:
            requests:
              cpu: "1"
              memory: 1Gi
            limits:
              # Also the number of workers.
              cpu: "2"
              memory: 1536Mi
          startupProbe:
            httpGet: { path: /ready, port: http }
            periodSeconds: 1
            failureThreshold: 30
          readinessProbe:
            httpGet: { path: /ready, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
