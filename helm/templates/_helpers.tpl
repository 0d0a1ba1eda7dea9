{{/* Short enough for the suffixes that the chart and a StatefulSet add. */}}
{{- define "chancery.name" -}}
{{- $name := contains .Chart.Name .Release.Name | ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) -}}
{{- if gt (len $name) 52 -}}
{{- $name = printf "%s-%s" (trunc 43 $name | trimSuffix "-") (sha256sum $name | trunc 8) -}}
{{- end -}}
{{- $name -}}
{{- end }}

{{/* These two take (list $ COMPONENT). */}}
{{- define "chancery.selector" -}}
app.kubernetes.io/name: chancery
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "chancery.labels" -}}
{{- $root := first . -}}
{{ include "chancery.selector" . }}
app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ $root.Release.Service }}
{{- range $root.Values.roles }}
chancery/{{ . }}: "true"
{{- end }}
{{- end }}

{{- define "chancery.scheme" -}}
{{ eq .Values.tls.endedBy "service" | ternary "https" "http" }}
{{- end }}

{{- define "chancery.image" -}}
{{- with .Values.image -}}
{{- if .digest -}}
image: {{ printf "%s@%s" .repository .digest | quote }}
{{- else -}}
image: {{ printf "%s:%s" .repository (.tag | default $.Chart.AppVersion) | quote }}
{{- end }}
imagePullPolicy: {{ .pullPolicy }}
{{- end }}
{{- end }}

{{/* What the replicas' pods and the migration's have in common. */}}
{{- define "chancery.pod" -}}
automountServiceAccountToken: false
# A Service named chancery would otherwise set CHANCERY_PORT to a URL.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ int .Values.user }}
  runAsGroup: {{ int .Values.user }}
  fsGroup: {{ int .Values.user }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile:
    type: RuntimeDefault
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- range $key, $value := pick .Values "nodeSelector" "tolerations" "priorityClassName" }}
{{- if $value }}
{{ dict $key $value | toYaml }}
{{- end }}
{{- end }}
{{- end }}

{{- define "chancery.container" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
resources:
  {{- toYaml .Values.resources | nindent 2 }}
{{- end }}

{{/* One file of the projected volume of secrets. Takes (list REFERENCE PATH). */}}
{{- define "chancery.secretFile" -}}
- secret:
    name: {{ (first .).name | quote }}
    items:
      - key: {{ (first .).key | quote }}
        path: {{ last . | quote }}
{{- end }}

{{/* These two take (list $ ROLE), where ROLE is database.service or database.owner. */}}
{{- define "chancery.databaseEnv" -}}
{{- $database := (first .).Values.database -}}
{{- $security := "sslmode=verify-full&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory" -}}
{{- if eq $database.encryption "by-proxy" -}}
{{- $security = "sslmode=disable" -}}
{{- else if $database.ca -}}
{{- $security = "sslmode=verify-full&sslrootcert=/etc/chancery/secrets/database-ca.pem" -}}
{{- end -}}
- name: CHANCERY_DATABASE_URL
  value: {{ printf "jdbc:postgresql://%s:%d/%s?%s" $database.host (int $database.port) $database.name $security | quote }}
- name: CHANCERY_DATABASE_USER
  value: {{ (last .).user | quote }}
- name: CHANCERY_DATABASE_PASSWORD_FILE
  value: /etc/chancery/secrets/database-password
{{- end }}

{{- define "chancery.databaseSecrets" -}}
{{ include "chancery.secretFile" (list (last .).password "database-password") }}
{{- with (first .).Values.database.ca }}
{{ include "chancery.secretFile" (list . "database-ca.pem") }}
{{- end }}
{{- end }}

{{- define "chancery.databaseEgress" -}}
- to:
    {{- toYaml .Values.networkPolicy.dns | nindent 4 }}
  ports:
    - {protocol: UDP, port: 53}
    - {protocol: TCP, port: 53}
- to:
    {{- toYaml .Values.networkPolicy.database | nindent 4 }}
  ports:
    - {protocol: TCP, port: {{ int .Values.database.port }}}
{{- end }}
