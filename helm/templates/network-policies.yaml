{{- if .Values.networkPolicy.enabled -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "chancery.name" . }}
  labels:
    {{- include "chancery.labels" (list . "service") | nindent 4 }}
spec:
  podSelector:
    matchLabels:
      {{- include "chancery.selector" (list . "service") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- /* A rule with an empty "from" would let everyone in. */}}
  {{- with .Values.networkPolicy.clients }}
  ingress:
    - from:
        {{- toYaml . | nindent 8 }}
      ports:
        - {protocol: TCP, port: api}
  {{- end }}
  egress:
    {{- include "chancery.databaseEgress" . | nindent 4 }}
    {{- with .Values.networkPolicy }}
    {{- with concat .hsm .webhooks .publication .identityProvider }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
    {{- end }}
---
# A hook too, since the migration runs before the release's other objects exist.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "chancery.name" . }}-migrate
  labels:
    {{- include "chancery.labels" (list . "migrate") | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-weight: "-1"
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  podSelector:
    matchLabels:
      {{- include "chancery.selector" (list . "migrate") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  egress:
    {{- include "chancery.databaseEgress" . | nindent 4 }}
{{- end }}
