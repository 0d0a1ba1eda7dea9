{{- /* What values.schema.json cannot say, since it compares one value with another. */ -}}
{{- with .Values.database }}
{{- if eq .service.user .owner.user }}
{{- fail "database.service.user must not be the owner, who can alter the audit trail" }}
{{- end }}
{{- if deepEqual .service.password .owner.password }}
{{- fail "database.service.password must not be the owner's password" }}
{{- end }}
{{- end }}

{{- $vaults := list }}
{{- $automatic := false }}
{{- range .Values.vaults }}
{{- if has .name $vaults }}
{{- fail (printf "two vaults are named %s" .name) }}
{{- end }}
{{- $vaults = append $vaults .name }}
{{- $automatic = or $automatic (hasKey . "pin") }}
{{- end }}
{{- range .Values.withoutVaults }}
{{- if not (has . $vaults) }}
{{- fail (printf "withoutVaults names %s, which is not among the vaults" .) }}
{{- end }}
{{- end }}
{{- if not $automatic }}
{{- fail "one of the vaults needs a pin, since the installation's own keys work unattended" }}
{{- end }}

{{- if and (or .Values.pkd.watchClaim .Values.networkPolicy.publication) (not (has "pkd" .Values.roles)) }}
{{- fail "pkd.watchClaim and networkPolicy.publication need the role pkd" }}
{{- end }}
{{- if and .Values.networkPolicy.webhooks (not (has "signer" .Values.roles)) }}
{{- fail "networkPolicy.webhooks needs the role signer" }}
{{- end }}

{{- $own := list }}
{{- range include "chancery.env" . | fromYamlArray }}
{{- $own = append $own .name }}
{{- end }}
{{- range .Values.extraEnv }}
{{- if has .name $own }}
{{- fail (printf "extraEnv must not set %s, which the chart sets from its values" .name) }}
{{- end }}
{{- end }}

{{- if and .Values.disruptionBudget.enabled (gt (int .Values.replicas) 1) }}
{{- if ge (int .Values.disruptionBudget.maxUnavailable) (int .Values.replicas) }}
{{- fail "disruptionBudget.maxUnavailable must be less than replicas" }}
{{- end }}
{{- end }}

{{- if and .Values.tls.requireHybrid (semverCompare "<1.33.0-0" .Capabilities.KubeVersion.Version) }}
{{- fail "tls.requireHybrid would refuse the probes of a kubelet older than 1.33" }}
{{- end }}
