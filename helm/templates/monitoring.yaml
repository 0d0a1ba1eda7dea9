{{- $labels := merge (include "chancery.labels" (list . "monitoring") | fromYaml) .Values.monitoring.labels -}}
{{- with .Values.monitoring.serviceMonitor }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "chancery.name" $ }}
  labels:
    {{- toYaml $labels | nindent 4 }}
spec:
  selector:
    matchLabels:
      {{- include "chancery.selector" (list $ "every-replica") | nindent 6 }}
  endpoints:
    - port: api
      path: /metrics
      scheme: {{ include "chancery.scheme" $ }}
      interval: {{ .interval }}
      # The rules expect each installation to be one job, with "chancery" in its name.
      relabelings:
        - targetLabel: job
          replacement: {{ printf "chancery/%s/%s" $.Release.Namespace (include "chancery.name" $) | quote }}
      authorization:
        credentials:
          {{- toYaml .token | nindent 10 }}
      {{- if eq $.Values.tls.endedBy "service" }}
      tlsConfig:
        serverName: {{ .serverName | default (printf "%s.%s.svc" (include "chancery.name" $) $.Release.Namespace) | quote }}
        {{- with .ca }}
        ca:
          secret:
            {{- toYaml . | nindent 12 }}
        {{- end }}
      {{- end }}
{{- end }}
{{- end }}
{{- if .Values.monitoring.prometheusRule.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "chancery.name" . }}
  labels:
    {{- toYaml $labels | nindent 4 }}
spec:
  {{- required "files/alerts.yml is missing from the chart" (.Files.Get "files/alerts.yml") | nindent 2 }}
{{- end }}
