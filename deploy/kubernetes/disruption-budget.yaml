apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rolecall
  labels: &labels
    app.kubernetes.io/name: rolecall
    app.kubernetes.io/component: server
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: *labels
