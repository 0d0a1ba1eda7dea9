{{/* The settings and the files of a replica. */}}

{{- define "chancery.env" -}}
- name: CHANCERY_ADDRESS
  value: 0.0.0.0
- name: CHANCERY_PORT
  value: {{ int .Values.port | quote }}
- name: CHANCERY_DATA
  value: /var/lib/chancery/data
- name: CHANCERY_HIGH_WATER
  value: /var/lib/chancery/state/high-water
- name: CHANCERY_VAULTS
  value: /etc/chancery/vaults
- name: CHANCERY_BOOTSTRAP_SECRET_FILE
  value: /etc/chancery/secrets/bootstrap
- name: CHANCERY_LOG_FORMAT
  value: {{ .Values.logFormat }}
- name: CHANCERY_JAVA_OPTS
  value: {{ quote .Values.javaOptions }}
{{ include "chancery.databaseEnv" (list . .Values.database.service) }}
{{- if eq .Values.tls.endedBy "service" }}
- name: CHANCERY_TLS_CERTIFICATE
  value: /etc/chancery/secrets/tls.crt
- name: CHANCERY_TLS_KEY
  value: /etc/chancery/secrets/tls.key
{{- if .Values.tls.requireHybrid }}
- name: CHANCERY_TLS_REQUIRE_HYBRID
  value: "true"
{{- end }}
{{- if .Values.tls.clientCertificates }}
- name: CHANCERY_TLS_CLIENT_CERTIFICATES
  value: "true"
{{- end }}
{{- else }}
- name: CHANCERY_BEHIND_TLS_PROXY
  value: "true"
{{- end }}
{{- if .Values.pkd.watchClaim }}
- name: CHANCERY_WATCH
  value: /var/lib/chancery/watch
{{- end }}
{{- with .Values.oidc }}
- name: CHANCERY_OIDC_ISSUER
  value: {{ quote .issuer }}
- name: CHANCERY_OIDC_CLIENT_ID
  value: {{ quote .clientId }}
- name: CHANCERY_OIDC_CLIENT_SECRET_FILE
  value: /etc/chancery/secrets/oidc-client-secret
- name: CHANCERY_OIDC_ADDRESS
  value: {{ quote .address }}
- name: CHANCERY_OIDC_ROLES
  value: {{ quote .roles }}
{{- with .rolesClaim }}
- name: CHANCERY_OIDC_ROLES_CLAIM
  value: {{ quote . }}
{{- end }}
{{- end }}
{{- end }}

{{- define "chancery.secrets" -}}
{{ include "chancery.databaseSecrets" (list . .Values.database.service) }}
{{ include "chancery.secretFile" (list .Values.bootstrapSecret "bootstrap") }}
    optional: true
{{- if eq .Values.tls.endedBy "service" }}
{{- range list "tls.crt" "tls.key" }}
{{ include "chancery.secretFile" (list (dict "name" $.Values.tls.secretName "key" .) .) }}
{{- end }}
{{- end }}
{{- range $vault := .Values.vaults }}
{{- with $vault.pin }}
{{ include "chancery.secretFile" (list . (printf "%s.pin" $vault.name)) }}
{{- end }}
{{- end }}
{{- with .Values.oidc }}
{{ include "chancery.secretFile" (list .clientSecret "oidc-client-secret") }}
{{- end }}
{{- end }}

{{- define "chancery.vaultFiles" -}}
{{- range $vault := .Values.vaults }}
{{ $vault.name }}.vault: |
  type = pkcs11
  module = {{ $vault.module }}
  token = {{ $vault.token }}
  {{- if $vault.pin }}
  pin-file = /etc/chancery/secrets/{{ $vault.name }}.pin
  refused-pins = /var/lib/chancery/state/{{ $vault.name }}.refused-pins
  {{- else }}
  activation = {{ $vault.activation }}
  {{- end }}
  {{- with $vault.sessions }}
  sessions = {{ int . }}
  {{- end }}
  {{- range $variable, $value := $vault.env }}
  env.{{ $variable }} = {{ $value }}
  {{- end }}
{{- end }}
{{- end }}
