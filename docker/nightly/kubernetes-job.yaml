# YOUR_IMAGE is built on ../Dockerfile, with its PACKAGES and BROKERS set, and has your services in /work/services.
# The claim must be ReadWriteMany. When the Job is complete, run in the same image:
#   ackcheck report /results/shard-* --out /results/merged --baseline ackcheck-baseline.json
apiVersion: batch/v1
kind: Job
metadata:
  name: ackcheck
spec:
  completionMode: Indexed
  # Keep this, parallelism and SHARDS alike.
  completions: 3
  parallelism: 3
  backoffLimitPerIndex: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: shard
          image: YOUR_IMAGE
          env:
            - {name: SHARDS, value: "3"}
          command: [tini, --, /bin/sh, -c]
          # A finding (1) or an open question (3) is for the merged report to judge.
          args:
            - |
              index=`expr "$JOB_COMPLETION_INDEX" + 1`
              ackcheck run services --provider local --shard "$index/$SHARDS" --out "/results/shard-$index" ||
                case $? in 1 | 3) ;; *) exit 1 ;; esac
          resources:
            requests: {cpu: "2", memory: 3Gi}
          volumeMounts:
            - {name: results, mountPath: /results}
      volumes:
        - name: results
          persistentVolumeClaim: {claimName: ackcheck-results}
