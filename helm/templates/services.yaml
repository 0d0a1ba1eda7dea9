apiVersion: v1
kind: Service
metadata:
  name: {{ include "chancery.name" . }}
  labels:
    {{- include "chancery.labels" (list . "service") | nindent 4 }}
  {{- with .Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "chancery.selector" (list . "service") | nindent 4 }}
  ports:
    - {name: api, port: {{ int .Values.port }}, targetPort: api, appProtocol: {{ include "chancery.scheme" . }}}
---
# With the HSM down no replica is ready, and that is when officers and Prometheus need them most.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "chancery.name" . }}-all
  labels:
    {{- include "chancery.labels" (list . "every-replica") | nindent 4 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "chancery.selector" (list . "service") | nindent 4 }}
  ports:
    - {name: api, port: {{ int .Values.port }}, targetPort: api, appProtocol: {{ include "chancery.scheme" . }}}
