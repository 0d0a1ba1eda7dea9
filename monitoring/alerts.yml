# Alert rules for Prometheus. docs/monitoring.md says how to load them, and alerts.test.yml tests them.
# Each installation is one job, with "chancery" in its name. Every replica reports the cluster's metrics, hence "max by".
groups:
  - name: chancery-service
    rules:
      - alert: ChanceryDown
        expr: up{job=~".*chancery.*"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: '{{ $labels.instance }} cannot be scraped'
          runbook: docs/runbook.md#chancerydown

      - alert: ChanceryUnwatched
        expr: absent(up{job=~".*chancery.*"})
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: 'Prometheus knows no replica of Chancery'
          runbook: docs/runbook.md#chanceryunwatched

      - alert: ChanceryDatabaseDown
        expr: chancery_database_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: '{{ $labels.instance }} cannot use its database'
          runbook: docs/runbook.md#chancerydatabasedown

      - alert: ChanceryDiskLow
        expr: chancery_disk_free_bytes / chancery_disk_size_bytes < 0.1 or chancery_disk_free_bytes < 1e9
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "The embedded database's disk on {{ $labels.instance }} is nearly full"
          runbook: docs/runbook.md#chancerydisklow

      # A series begins with its first failure, which increase() does not see.
      - alert: ChanceryServerErrors
        expr: |
          sum by (job, route) (
            increase(chancery_http_requests_total{status="500"}[15m]) > 0
            or (chancery_http_requests_total{status="500"} unless last_over_time(chancery_http_requests_total{status="500"}[1d] offset 15m))
          )
        labels: {severity: warning}
        annotations:
          summary: 'Requests for {{ $labels.route }} failed unexpectedly'
          runbook: docs/runbook.md#chanceryservererrors

      - alert: ChanceryRefusing
        expr: |
          sum by (job) (rate(chancery_http_requests_total{status=~"429|503", route!~"/health/.*"}[5m]))
          / sum by (job) (rate(chancery_http_requests_total{route!~"/health/.*|/metrics"}[5m])) > 0.05
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: '{{ $value | humanizePercentage }} of the requests are told to come back later'
          runbook: docs/runbook.md#chanceryrefusing

      - alert: ChanceryTaskStuck
        expr: |
          max by (job, task) (chancery_task_overdue_seconds{task!~"sign-chunk|deliver-webhook"}) > 900
          or max by (job, task) (chancery_task_consecutive_failures{task!="deliver-webhook"}) >= 3
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: 'The task {{ $labels.task }} is overdue or keeps failing'
          runbook: docs/runbook.md#chancerytaskstuck

      - alert: ChanceryAuditUnsealed
        expr: max by (job) (chancery_audit_unsealed_age_seconds) > 300
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: 'Audit records are not being sealed into the chain'
          runbook: docs/runbook.md#chanceryauditunsealed

      - alert: ChanceryMetricsMissing
        expr: chancery_cluster_metrics_up == 0 and chancery_database_up == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot read the cluster's metrics, so their alerts may be blind"
          runbook: docs/runbook.md#chancerymetricsmissing

  - name: chancery-signing
    rules:
      - alert: ChanceryHsmDown
        expr: chancery_vault_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: 'The vault {{ $labels.vault }} does not answer {{ $labels.instance }}'
          runbook: docs/runbook.md#chanceryhsmdown

      - alert: ChanceryHsmFailing
        expr: increase(chancery_vault_sign_failures_total[5m]) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: 'The vault {{ $labels.vault }} keeps failing to sign'
          runbook: docs/runbook.md#chanceryhsmfailing

      - alert: ChanceryWrongSignature
        expr: |
          increase(chancery_vault_wrong_signatures_total[1h]) > 0
          or (chancery_vault_wrong_signatures_total > 0 unless last_over_time(chancery_vault_wrong_signatures_total[1d] offset 1h))
        labels: {severity: critical}
        annotations:
          summary: 'The vault {{ $labels.vault }} returned a signature that does not verify'
          runbook: docs/runbook.md#chancerywrongsignature

      - alert: ChancerySigningStopped
        expr: max by (job) (chancery_warnings{kind=~"database-restored|high-water-missing|high-water-unwritable"}) > 0
        labels: {severity: critical}
        annotations:
          summary: 'Signing has stopped: the database was restored, or the high-water mark is missing or cannot be written'
          runbook: docs/runbook.md#chancerysigningstopped

      # The warning knows which lines the modes still need.
      - alert: ChanceryQuotaLow
        expr: |
          max by (job, facility, line) (chancery_signer_remaining_signatures)
            <= 0.2 * max by (job, facility, line) (chancery_signer_limit_signatures)
          and on (job) chancery_warnings{kind="quota-low"}
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.facility }} can sign only {{ $value | printf "%.0f" }} more documents on the {{ $labels.line }} line'
          runbook: docs/runbook.md#chanceryquotalow

      # Without a warning, a rotation will make the successor in time.
      - alert: ChanceryNoSuccessor
        expr: |
          max by (job, facility, line) (chancery_signer_covered_until_timestamp_seconds) - time() < 30 * 86400
          and on (job) chancery_warnings{kind=~"stock-low|quota-low"}
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: 'The certified {{ $labels.line }} keys of {{ $labels.facility }} end in {{ $value | humanizeDuration }}'
          runbook: docs/runbook.md#chancerynosuccessor

      - alert: ChancerySignerMissing
        expr: max by (job) (chancery_warnings{kind="signer-missing"}) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: 'A facility lacks a Document Signer for a mode that holds now or within 30 days'
          runbook: docs/runbook.md#chancerysignermissing

      - alert: ChanceryQueueStalled
        expr: |
          sum by (job) (max by (job, facility) (min_over_time(chancery_queue_waiting_documents[5m]))) > 0
          and sum by (job) (changes(chancery_queue_signed_documents[5m])) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: '{{ $value | printf "%.0f" }} documents wait, and none is being signed'
          runbook: docs/runbook.md#chanceryqueuestalled

      - alert: ChanceryBatchBlocked
        expr: max by (job, facility) (chancery_queue_blocked_batches) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: 'A batch of {{ $labels.facility }} waits for a Document Signer or a vault'
          runbook: docs/runbook.md#chancerybatchblocked

      - alert: ChanceryAgentSilent
        expr: max by (job, facility) (chancery_agents{state="silent"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: 'An agent of {{ $labels.facility }} has gone silent'
          runbook: docs/runbook.md#chanceryagentsilent

      - alert: ChanceryChipsDisputed
        expr: max by (job) (chancery_warnings{kind="chips-disputed"}) > 0
        labels: {severity: critical}
        annotations:
          summary: 'A document may exist on two chips'
          runbook: docs/runbook.md#chancerychipsdisputed

  - name: chancery-pki
    rules:
      - alert: ChanceryCrlDue
        expr: max by (job) (chancery_warnings{kind="crl-due"}) > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: 'A CRL is missing, lacks a revocation, or runs out within 28 days'
          runbook: docs/runbook.md#chancerycrldue

      - alert: ChanceryCrlExpiring
        expr: max by (job, line, role) (chancery_crl_next_update_timestamp_seconds) - time() < 7 * 86400
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "The {{ $labels.line }} line's CRL at the {{ $labels.role }} has less than a week left"
          runbook: docs/runbook.md#chancerycrlexpiring

      - alert: ChanceryRolloverDue
        expr: max by (job) (chancery_warnings{kind="rollover-due"}) > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: 'A CSCA key certifies signers for less than 180 more days'
          runbook: docs/runbook.md#chanceryrolloverdue

      - alert: ChanceryPublicationBehind
        expr: |
          max by (job, directory) (chancery_publication_lag_seconds) > 900
          or max by (job, directory) (chancery_publication_refused_changes) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: 'The directory {{ $labels.directory }} lacks changes'
          runbook: docs/runbook.md#chancerypublicationbehind

      - alert: ChanceryListOutdated
        expr: max by (job) (chancery_warnings{kind="list-outdated"}) > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: 'A master list or deviation list must be signed anew'
          runbook: docs/runbook.md#chancerylistoutdated

      # Every kind that no rule above covers. The rules for quota and keys see a facility's line as a whole, so they miss
      # one rotation of several that runs dry.
      - alert: ChanceryNeedsAttention
        expr: |
          max by (job, kind) (chancery_warnings{
            kind!~"database-restored|high-water-missing|high-water-unwritable|quota-low|stock-low|signer-missing",
            kind!~"agent-silent|chips-disputed|crl-due|rollover-due|list-outdated|directory-behind|directory-refuses"
          }) > 0
          or (
            max by (job, kind) (chancery_warnings{kind=~"quota-low|stock-low"}) > 0
            unless on (job) ALERTS{alertname=~"ChanceryQuotaLow|ChanceryNoSuccessor"}
          )
        for: 1h
        labels: {severity: info}
        annotations:
          summary: 'Warnings of the kind {{ $labels.kind }} wait for a person'
          runbook: docs/runbook.md#chanceryneedsattention
