apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "chancery.name" . }}-vaults
  labels:
    {{- include "chancery.labels" (list . "service") | nindent 4 }}
data:
  {{- include "chancery.vaultFiles" . | trim | nindent 2 }}
