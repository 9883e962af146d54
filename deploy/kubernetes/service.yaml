apiVersion: v1
kind: Service
metadata:
  name: rolecall
  labels: &labels
    app.kubernetes.io/name: rolecall
    app.kubernetes.io/component: server
spec:
  selector: *labels
  ports:
    - name: http
      port: 80
      targetPort: http
