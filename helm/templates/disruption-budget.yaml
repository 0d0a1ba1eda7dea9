{{- if and .Values.disruptionBudget.enabled (gt (int .Values.replicas) 1) -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "chancery.name" . }}
  labels:
    {{- include "chancery.labels" (list . "service") | nindent 4 }}
spec:
  maxUnavailable: {{ int .Values.disruptionBudget.maxUnavailable }}
  selector:
    matchLabels:
      {{- include "chancery.selector" (list . "service") | nindent 6 }}
{{- end }}
