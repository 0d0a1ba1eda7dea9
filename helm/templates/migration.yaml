# Before any replica is made or replaced. If it fails, Helm stops, and the job stays for its log.
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "chancery.name" . }}-migrate
  labels:
    {{- include "chancery.labels" (list . "migrate") | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 2
  activeDeadlineSeconds: {{ int .Values.migrationSeconds }}
  template:
    metadata:
      labels:
        {{- include "chancery.labels" (list . "migrate") | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "chancery.pod" . | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: migrate
          {{- include "chancery.image" . | nindent 10 }}
          args: [migrate, --service-role, {{ quote .Values.database.service.user }}]
          env:
            {{- include "chancery.databaseEnv" (list . .Values.database.owner) | nindent 12 }}
          {{- include "chancery.container" . | nindent 10 }}
          volumeMounts:
            - {name: secrets, mountPath: /etc/chancery/secrets, readOnly: true}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - name: secrets
          projected:
            defaultMode: 288 # 0440
            sources:
              {{- include "chancery.databaseSecrets" (list . .Values.database.owner) | nindent 14 }}
        - name: scratch
          emptyDir: {}
