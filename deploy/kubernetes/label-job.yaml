# Labels /corpus/input.conllu.gz in eight shards, into /corpus/frames-0.jsonl to frames-7.jsonl.
# It is not in the kustomization: set the image and the claim, then apply it by itself.
apiVersion: batch/v1
kind: Job
metadata:
  name: rolecall-label
  labels: &labels
    app.kubernetes.io/name: rolecall
    app.kubernetes.io/component: batch
spec:
  completionMode: Indexed
  # The same number as in --shard.
  completions: 8
  parallelism: 8
  backoffLimitPerIndex: 2
  podFailurePolicy:
    rules:
      # The shard is written, with an error entry for each bad sentence: another try would give the same.
      - action: FailIndex
        onExitCodes:
          operator: In
          values: [2]
      - action: Ignore
        onPodConditions:
          - type: DisruptionTarget
  template:
    metadata:
      labels: *labels
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: label
          image: rolecall:0.1.0
          args:
            - label
            - /corpus/input.conllu.gz
            - --shard=$(SHARD)/8
            - --out=/corpus/frames-$(SHARD).jsonl
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          resources:
            requests:
              cpu: "2"
              memory: 1Gi
            limits:
              cpu: "2"
              memory: 1Gi
          volumeMounts:
            - name: corpus
              mountPath: /corpus
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
      volumes:
        - name: corpus
          persistentVolumeClaim:
            # A ReadWriteMany claim, since the pods may be on different nodes.
            claimName: corpus
