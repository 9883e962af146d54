apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: rolecall
  labels:
    app.kubernetes.io/name: rolecall
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: rolecall
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 80
