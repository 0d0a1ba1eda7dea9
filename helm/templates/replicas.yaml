{{- $scheme := include "chancery.scheme" . | upper -}}
# A StatefulSet, because each replica's high-water mark must outlast its pod.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ include "chancery.name" . }}
  labels:
    {{- include "chancery.labels" (list . "service") | nindent 4 }}
spec:
  replicas: {{ int .Values.replicas }}
  serviceName: {{ include "chancery.name" . }}-all
  podManagementPolicy: Parallel
  minReadySeconds: 10
  selector:
    matchLabels:
      {{- include "chancery.selector" (list . "service") | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "chancery.labels" (list . "service") | nindent 8 }}
      annotations:
        checksum/vaults: {{ include "chancery.vaultFiles" . | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      {{- include "chancery.pod" . | nindent 6 }}
      terminationGracePeriodSeconds: {{ int .Values.terminationGracePeriodSeconds }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "chancery.selector" (list . "service") | nindent 14 }}
      {{- with .Values.affinity }}
      affinity:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with .Values.hsm.client }}
      initContainers:
        - name: hsm-client
          image: {{ quote .reference }}
          command: [cp, -R, {{ printf "%s/." .path | quote }}, /opt/hsm]
          {{- include "chancery.container" $ | nindent 10 }}
          volumeMounts:
            - {name: hsm-client, mountPath: /opt/hsm}
      {{- end }}
      containers:
        - name: chancery
          {{- include "chancery.image" . | nindent 10 }}
          args:
            - serve
            {{- range .Values.withoutVaults }}
            - --without-vault={{ . }}
            {{- end }}
          env:
            {{- include "chancery.env" . | nindent 12 }}
            {{- with .Values.extraEnv }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - {name: api, containerPort: {{ int .Values.port }}}
          startupProbe:
            httpGet: {path: /health/live, port: api, scheme: {{ $scheme }}}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: {{ div (int .Values.startupSeconds) 2 }}
          # A restart mends neither a database nor an HSM, so those count only for readiness.
          livenessProbe:
            httpGet: {path: /health/live, port: api, scheme: {{ $scheme }}}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /health/ready, port: api, scheme: {{ $scheme }}}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 2
          # On SIGTERM new connections are refused at once, so the pod must have left the endpoints by then.
          lifecycle:
            preStop:
              exec:
                command: [sleep, "5"]
          {{- include "chancery.container" . | nindent 10 }}
          volumeMounts:
            - {name: vaults, mountPath: /etc/chancery/vaults, readOnly: true}
            - {name: secrets, mountPath: /etc/chancery/secrets, readOnly: true}
            - {name: state, mountPath: /var/lib/chancery/state}
            - {name: data, mountPath: /var/lib/chancery/data}
            - {name: scratch, mountPath: /tmp}
            {{- if .Values.pkd.watchClaim }}
            - {name: watch, mountPath: /var/lib/chancery/watch}
            {{- end }}
            {{- if .Values.hsm.client }}
            - {name: hsm-client, mountPath: /opt/hsm, readOnly: true}
            {{- end }}
            {{- range .Values.hsm.volumes }}
            - {name: vendor-{{ .name }}, mountPath: {{ quote .mountPath }}, readOnly: {{ not .writable }}}
            {{- end }}
      volumes:
        - name: vaults
          configMap:
            name: {{ include "chancery.name" . }}-vaults
        - name: secrets
          projected:
            defaultMode: 288 # 0440
            sources:
              {{- include "chancery.secrets" . | nindent 14 }}
        - name: data
          emptyDir: {}
        - name: scratch
          emptyDir: {sizeLimit: {{ .Values.scratchSize }}}
        {{- with .Values.state.existingClaim }}
        - name: state
          persistentVolumeClaim: {claimName: {{ quote . }}}
        {{- end }}
        {{- with .Values.pkd.watchClaim }}
        - name: watch
          persistentVolumeClaim: {claimName: {{ quote . }}}
        {{- end }}
        {{- if .Values.hsm.client }}
        - name: hsm-client
          emptyDir: {}
        {{- end }}
        {{- range .Values.hsm.volumes }}
        - name: vendor-{{ .name }}
          {{- toYaml .source | nindent 10 }}
        {{- end }}
  {{- if not .Values.state.existingClaim }}
  volumeClaimTemplates:
    - metadata:
        name: state
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.state.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests:
            storage: {{ .Values.state.size }}
  {{- end }}
