# promtool test rules alerts.test.yml
# In each test the job chancery-sick has the fault, and chancery-well comes close to it and must stay silent.
rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - name: ChanceryDown, a restart is no outage
    interval: 1m
    input_series:
      - {series: 'up{job="chancery-sick"}', values: '0x20'}
      - {series: 'up{job="chancery-well"}', values: '1x8 0 0 1x5'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryDown", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryDown", job="chancery-sick"}', value: 1}]

  - name: ChanceryDatabaseDown, one missed check is no outage
    interval: 1m
    input_series:
      - {series: 'chancery_database_up{job="chancery-sick"}', values: '0x20'}
      - {series: 'chancery_database_up{job="chancery-well"}', values: '1x9 0 1'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryDatabaseDown", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryDatabaseDown", job="chancery-sick"}', value: 1}]

  - name: ChanceryDiskLow, a large disk counts by its share
    interval: 1m
    input_series:
      - {series: 'chancery_disk_free_bytes{job="chancery-sick"}', values: '90000000000x20'}
      - {series: 'chancery_disk_free_bytes{job="chancery-well"}', values: '110000000000x20'}
      - {series: 'chancery_disk_size_bytes{job="chancery-sick"}', values: '1000000000000x20'}
      - {series: 'chancery_disk_size_bytes{job="chancery-well"}', values: '1000000000000x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryDiskLow", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryDiskLow", job="chancery-sick"}', value: 1}]

  - name: ChanceryDiskLow, a small disk counts by its bytes
    interval: 1m
    input_series:
      - {series: 'chancery_disk_free_bytes{job="chancery-sick"}', values: '900000000x20'}
      - {series: 'chancery_disk_free_bytes{job="chancery-well"}', values: '2000000000x20'}
      - {series: 'chancery_disk_size_bytes{job="chancery-sick"}', values: '4000000000x20'}
      - {series: 'chancery_disk_size_bytes{job="chancery-well"}', values: '4000000000x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryDiskLow", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryDiskLow", job="chancery-sick"}', value: 1}]

  - name: ChanceryServerErrors, the first failure counts, an old one does not
    interval: 1m
    input_series:
      - {series: 'chancery_http_requests_total{job="chancery-sick", route="/a", status="500"}', values: '_x35 1x10'}
      - {series: 'chancery_http_requests_total{job="chancery-well", route="/a", status="500"}', values: '1x50'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryServerErrors", alertstate="firing"})
        eval_time: 40m
        exp_samples: [{labels: '{alertname="ChanceryServerErrors", job="chancery-sick"}', value: 1}]

  - name: ChanceryServerErrors, a further failure counts, a refusal does not
    interval: 1m
    input_series:
      - {series: 'chancery_http_requests_total{job="chancery-sick", route="/a", status="500"}', values: '1x35 2x10'}
      - {series: 'chancery_http_requests_total{job="chancery-well", route="/a", status="422"}', values: '0+9x50'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryServerErrors", alertstate="firing"})
        eval_time: 40m
        exp_samples: [{labels: '{alertname="ChanceryServerErrors", job="chancery-sick"}', value: 1}]

  - name: ChanceryRefusing, a few refusals are no overload
    interval: 1m
    input_series:
      - {series: 'chancery_http_requests_total{job="chancery-sick", route="/a", status="429"}', values: '0+10x40'}
      - {series: 'chancery_http_requests_total{job="chancery-well", route="/a", status="429"}', values: '0+1x40'}
      - {series: 'chancery_http_requests_total{job="chancery-sick", route="/a", status="200"}', values: '0+90x40'}
      - {series: 'chancery_http_requests_total{job="chancery-well", route="/a", status="200"}', values: '0+99x40'}
      - {series: 'chancery_http_requests_total{job="chancery-well", route="/health/ready", status="503"}', values: '0+99x40'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryRefusing", alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="ChanceryRefusing", job="chancery-sick"}', value: 1}]

  - name: ChanceryTaskStuck, a chore may not wait, a chunk may
    interval: 1m
    input_series:
      - {series: 'chancery_task_overdue_seconds{job="chancery-sick", task="keep-lines"}', values: '1000x20'}
      - {series: 'chancery_task_overdue_seconds{job="chancery-well", task="keep-lines"}', values: '5x20'}
      - {series: 'chancery_task_overdue_seconds{job="chancery-well", task="sign-chunk"}', values: '9000x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryTaskStuck", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryTaskStuck", job="chancery-sick"}', value: 1}]

  - name: ChanceryTaskStuck, a task may fail now and then
    interval: 1m
    input_series:
      - {series: 'chancery_task_consecutive_failures{job="chancery-sick", task="keep-lines"}', values: '3x20'}
      - {series: 'chancery_task_consecutive_failures{job="chancery-well", task="keep-lines"}', values: '2x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryTaskStuck", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryTaskStuck", job="chancery-sick"}', value: 1}]

  - name: ChanceryAuditUnsealed, records wait a moment for the sealer
    interval: 1m
    input_series:
      - {series: 'chancery_audit_unsealed_age_seconds{job="chancery-sick"}', values: '300+60x20'}
      - {series: 'chancery_audit_unsealed_age_seconds{job="chancery-well"}', values: '2x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryAuditUnsealed", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryAuditUnsealed", job="chancery-sick"}', value: 1}]

  - name: ChanceryMetricsMissing, a slow reading passes
    interval: 1m
    input_series:
      - {series: 'chancery_cluster_metrics_up{job="chancery-sick"}', values: '0x20'}
      - {series: 'chancery_cluster_metrics_up{job="chancery-well"}', values: '1x12 0x5'}
      - {series: 'chancery_database_up{job="chancery-sick"}', values: '1x20'}
      - {series: 'chancery_database_up{job="chancery-well"}', values: '1x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryMetricsMissing", alertstate="firing"})
        eval_time: 15m
        exp_samples: [{labels: '{alertname="ChanceryMetricsMissing", job="chancery-sick"}', value: 1}]

  - name: ChanceryHsmDown, a token that is back at once is no outage
    interval: 1m
    input_series:
      - {series: 'chancery_vault_up{job="chancery-sick", vault="hsm"}', values: '1x4 0x10'}
      - {series: 'chancery_vault_up{job="chancery-well", vault="hsm"}', values: '1x9 0 1'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryHsmDown", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryHsmDown", job="chancery-sick"}', value: 1}]

  - name: ChanceryHsmFailing, a dropped session is recovered from
    interval: 1m
    input_series:
      - {series: 'chancery_vault_sign_failures_total{job="chancery-sick", vault="hsm"}', values: '0+1x30'}
      - {series: 'chancery_vault_sign_failures_total{job="chancery-well", vault="hsm"}', values: '0x17 4x10'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryHsmFailing", alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="ChanceryHsmFailing", job="chancery-sick"}', value: 1}]

  - name: ChanceryWrongSignature, one is enough, until an hour has passed
    interval: 1m
    input_series:
      - {series: 'chancery_vault_wrong_signatures_total{job="chancery-sick", vault="hsm"}', values: '0x80 1x20'}
      - {series: 'chancery_vault_wrong_signatures_total{job="chancery-well", vault="hsm"}', values: '0 1x100'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryWrongSignature", alertstate="firing"})
        eval_time: 90m
        exp_samples: [{labels: '{alertname="ChanceryWrongSignature", job="chancery-sick"}', value: 1}]

  - name: ChanceryWrongSignature, so is one before the first scrape
    interval: 1m
    input_series:
      - {series: 'chancery_vault_wrong_signatures_total{job="chancery-sick", vault="hsm"}', values: '1x10'}
      - {series: 'chancery_vault_wrong_signatures_total{job="chancery-well", vault="hsm"}', values: '0x10'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryWrongSignature", alertstate="firing"})
        eval_time: 5m
        exp_samples: [{labels: '{alertname="ChanceryWrongSignature", job="chancery-sick"}', value: 1}]

  - name: ChancerySigningStopped, after a restore
    interval: 1m
    input_series:
      - {series: 'chancery_warnings{job="chancery-sick", kind="database-restored"}', values: '1x120'}
      - {series: 'chancery_warnings{job="chancery-well", kind="database-restored"}', values: '1 stale'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChancerySigningStopped", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChancerySigningStopped", job="chancery-sick"}', value: 1}]

  - name: ChancerySigningStopped, without a mark
    interval: 1m
    input_series:
      - {series: 'chancery_warnings{job="chancery-sick", kind="high-water-missing"}', values: '1x120'}
      - {series: 'chancery_warnings{job="chancery-well", kind="high-water-missing"}', values: '1 stale'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChancerySigningStopped", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChancerySigningStopped", job="chancery-sick"}', value: 1}]

  - name: ChanceryQuotaLow, a fifth is low
    interval: 1m
    input_series:
      - {series: 'chancery_signer_remaining_signatures{job="chancery-sick", facility="works", line="classical"}', values: '2000x20'}
      - {series: 'chancery_signer_remaining_signatures{job="chancery-well", facility="works", line="classical"}', values: '2001x20'}
      - {series: 'chancery_signer_limit_signatures{job="chancery-sick", facility="works", line="classical"}', values: '10000x20'}
      - {series: 'chancery_signer_limit_signatures{job="chancery-well", facility="works", line="classical"}', values: '10000x20'}
      - {series: 'chancery_warnings{job="chancery-sick", kind="quota-low"}', values: '1x120'}
      - {series: 'chancery_warnings{job="chancery-well", kind="quota-low"}', values: '1x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryQuotaLow", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryQuotaLow", job="chancery-sick"}', value: 1}]

  - name: ChanceryQuotaLow, nothing is low, unless the line is no longer needed
    interval: 1m
    input_series:
      - {series: 'chancery_signer_remaining_signatures{job="chancery-sick", facility="works", line="classical"}', values: '0x20'}
      - {series: 'chancery_signer_remaining_signatures{job="chancery-well", facility="works", line="classical"}', values: '0x20'}
      - {series: 'chancery_signer_limit_signatures{job="chancery-sick", facility="works", line="classical"}', values: '0x20'}
      - {series: 'chancery_signer_limit_signatures{job="chancery-well", facility="works", line="classical"}', values: '0x20'}
      - {series: 'chancery_warnings{job="chancery-sick", kind="quota-low"}', values: '1x120'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryQuotaLow", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryQuotaLow", job="chancery-sick"}', value: 1}]

  - name: ChanceryNoSuccessor, a certified successor extends the cover
    interval: 1m
    input_series:
      - {series: 'chancery_signer_covered_until_timestamp_seconds{job="chancery-sick", facility="works", line="classical"}', values: '1728000x50'}
      - {series: 'chancery_signer_covered_until_timestamp_seconds{job="chancery-well", facility="works", line="classical"}', values: '9504000x50'}
      - {series: 'chancery_warnings{job="chancery-sick", kind="stock-low"}', values: '1x120'}
      - {series: 'chancery_warnings{job="chancery-well", kind="stock-low"}', values: '1x50'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryNoSuccessor", alertstate="firing"})
        eval_time: 40m
        exp_samples: [{labels: '{alertname="ChanceryNoSuccessor", job="chancery-sick"}', value: 1}]

  - name: ChanceryNoSuccessor, a working rotation looks after itself
    interval: 1m
    input_series:
      - {series: 'chancery_signer_covered_until_timestamp_seconds{job="chancery-sick", facility="works", line="classical"}', values: '1728000x50'}
      - {series: 'chancery_signer_covered_until_timestamp_seconds{job="chancery-well", facility="works", line="classical"}', values: '1728000x50'}
      - {series: 'chancery_warnings{job="chancery-sick", kind="stock-low"}', values: '1x120'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryNoSuccessor", alertstate="firing"})
        eval_time: 40m
        exp_samples: [{labels: '{alertname="ChanceryNoSuccessor", job="chancery-sick"}', value: 1}]

  - name: ChancerySignerMissing, it ends with the warning
    interval: 1m
    input_series:
      - {series: 'chancery_warnings{job="chancery-sick", kind="signer-missing"}', values: '1x120'}
      - {series: 'chancery_warnings{job="chancery-well", kind="signer-missing"}', values: '1 stale'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChancerySignerMissing", alertstate="firing"})
        eval_time: 40m
        exp_samples: [{labels: '{alertname="ChancerySignerMissing", job="chancery-sick"}', value: 1}]

  - name: ChanceryQueueStalled, a long queue that moves is not stalled
    interval: 1m
    input_series:
      - {series: 'chancery_queue_waiting_documents{job="chancery-sick", facility="works"}', values: '500x30'}
      - {series: 'chancery_queue_waiting_documents{job="chancery-well", facility="works"}', values: '900000-250x30'}
      - {series: 'chancery_queue_signed_documents{job="chancery-sick", facility="works"}', values: '70x30'}
      - {series: 'chancery_queue_signed_documents{job="chancery-well", facility="works"}', values: '0+250x30'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryQueueStalled", alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="ChanceryQueueStalled", job="chancery-sick"}', value: 1}]

  - name: ChanceryQueueStalled, nor is an empty one
    interval: 1m
    input_series:
      - {series: 'chancery_queue_waiting_documents{job="chancery-sick", facility="works"}', values: '500+500x30'}
      - {series: 'chancery_queue_waiting_documents{job="chancery-well", facility="works"}', values: '0x30'}
      - {series: 'chancery_queue_signed_documents{job="chancery-sick", facility="works"}', values: '70x30'}
      - {series: 'chancery_queue_signed_documents{job="chancery-well", facility="works"}', values: '70x30'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryQueueStalled", alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="ChanceryQueueStalled", job="chancery-sick"}', value: 1}]

  - name: ChanceryBatchBlocked, a batch may wait for a rotation
    interval: 1m
    input_series:
      - {series: 'chancery_queue_blocked_batches{job="chancery-sick", facility="works"}', values: '1x30'}
      - {series: 'chancery_queue_blocked_batches{job="chancery-well", facility="works"}', values: '0x15 1x10'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryBatchBlocked", alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="ChanceryBatchBlocked", job="chancery-sick"}', value: 1}]

  - name: ChanceryAgentSilent, one that was stopped is not silent
    interval: 1m
    input_series:
      - {series: 'chancery_agents{job="chancery-sick", facility="works", state="silent"}', values: '1x20'}
      - {series: 'chancery_agents{job="chancery-well", facility="works", state="silent"}', values: '0x20'}
      - {series: 'chancery_agents{job="chancery-well", facility="works", state="stopped"}', values: '1x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryAgentSilent", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryAgentSilent", job="chancery-sick"}', value: 1}]

  - name: ChanceryChipsDisputed, it ends with the warning
    interval: 1m
    input_series:
      - {series: 'chancery_warnings{job="chancery-sick", kind="chips-disputed"}', values: '1x120'}
      - {series: 'chancery_warnings{job="chancery-well", kind="chips-disputed"}', values: '1 stale'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryChipsDisputed", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryChipsDisputed", job="chancery-sick"}', value: 1}]

  - name: ChanceryCrlDue, it ends with the warning
    interval: 1m
    input_series:
      - {series: 'chancery_warnings{job="chancery-sick", kind="crl-due"}', values: '1x120'}
      - {series: 'chancery_warnings{job="chancery-well", kind="crl-due"}', values: '1 stale'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryCrlDue", alertstate="firing"})
        eval_time: 70m
        exp_samples: [{labels: '{alertname="ChanceryCrlDue", job="chancery-sick"}', value: 1}]

  - name: ChanceryCrlExpiring, eight days are enough
    interval: 1m
    input_series:
      - {series: 'chancery_crl_next_update_timestamp_seconds{job="chancery-sick", line="classical", role="signer"}', values: '518400x20'}
      - {series: 'chancery_crl_next_update_timestamp_seconds{job="chancery-well", line="classical", role="signer"}', values: '691200x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryCrlExpiring", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryCrlExpiring", job="chancery-sick"}', value: 1}]

  - name: ChanceryRolloverDue, it ends with the warning
    interval: 1m
    input_series:
      - {series: 'chancery_warnings{job="chancery-sick", kind="rollover-due"}', values: '1x120'}
      - {series: 'chancery_warnings{job="chancery-well", kind="rollover-due"}', values: '1 stale'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryRolloverDue", alertstate="firing"})
        eval_time: 70m
        exp_samples: [{labels: '{alertname="ChanceryRolloverDue", job="chancery-sick"}', value: 1}]

  - name: ChanceryPublicationBehind, changes may take some minutes
    interval: 1m
    input_series:
      - {series: 'chancery_publication_lag_seconds{job="chancery-sick", directory="border"}', values: '900+60x20'}
      - {series: 'chancery_publication_lag_seconds{job="chancery-well", directory="border"}', values: '0+60x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryPublicationBehind", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryPublicationBehind", job="chancery-sick"}', value: 1}]

  - name: ChanceryPublicationBehind, a refused change is never made
    interval: 1m
    input_series:
      - {series: 'chancery_publication_refused_changes{job="chancery-sick", directory="border"}', values: '1x20'}
      - {series: 'chancery_publication_refused_changes{job="chancery-well", directory="border"}', values: '0x20'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryPublicationBehind", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ChanceryPublicationBehind", job="chancery-sick"}', value: 1}]

  - name: ChanceryListOutdated, it ends with the warning
    interval: 1m
    input_series:
      - {series: 'chancery_warnings{job="chancery-sick", kind="list-outdated"}', values: '1x120'}
      - {series: 'chancery_warnings{job="chancery-well", kind="list-outdated"}', values: '1 stale'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryListOutdated", alertstate="firing"})
        eval_time: 70m
        exp_samples: [{labels: '{alertname="ChanceryListOutdated", job="chancery-sick"}', value: 1}]

  - name: ChanceryNeedsAttention, it takes any other kind
    interval: 1m
    input_series:
      - {series: 'chancery_warnings{job="chancery-sick", kind="webhook-undelivered"}', values: '1x120'}
      - {series: 'chancery_warnings{job="chancery-well", kind="list-outdated"}', values: '1x120'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryNeedsAttention", alertstate="firing"})
        eval_time: 70m
        exp_samples: [{labels: '{alertname="ChanceryNeedsAttention", job="chancery-sick"}', value: 1}]

  - name: ChanceryNeedsAttention, also where a sound rotation hides another that runs dry
    interval: 1m
    input_series:
      - {series: 'chancery_warnings{job="chancery-hidden", kind="stock-low"}', values: '1x120'}
      - {series: 'chancery_signer_covered_until_timestamp_seconds{job="chancery-hidden"}', values: '9000000x120'}
      - {series: 'chancery_warnings{job="chancery-seen", kind="stock-low"}', values: '1x120'}
      - {series: 'chancery_signer_covered_until_timestamp_seconds{job="chancery-seen"}', values: '90000x120'}
    promql_expr_test:
      - expr: group by (alertname, job) (ALERTS{alertname="ChanceryNeedsAttention", alertstate="firing"})
        eval_time: 70m
        exp_samples: [{labels: '{alertname="ChanceryNeedsAttention", job="chancery-hidden"}', value: 1}]

  - name: ChanceryUnwatched, only once the last replica is gone
    interval: 1m
    input_series:
      - {series: 'up{job="chancery"}', values: '1x20 stale'}
      - {series: 'up{job="other"}', values: '1x50'}
    alert_rule_test:
      - {alertname: ChanceryUnwatched, eval_time: 20m, exp_alerts: []}
      - alertname: ChanceryUnwatched
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Prometheus knows no replica of Chancery
              runbook: docs/runbook.md#chanceryunwatched

  - name: ChanceryQuotaLow, once for all replicas and with the facility's figure
    interval: 1m
    input_series:
      - {series: 'chancery_signer_remaining_signatures{job="chancery", instance="a", facility="works", line="classical"}', values: '120x20'}
      - {series: 'chancery_signer_remaining_signatures{job="chancery", instance="b", facility="works", line="classical"}', values: '120x20'}
      - {series: 'chancery_signer_limit_signatures{job="chancery", instance="a", facility="works", line="classical"}', values: '1000x20'}
      - {series: 'chancery_warnings{job="chancery", instance="a", kind="quota-low"}', values: '1x20'}
      - {series: 'chancery_warnings{job="chancery", instance="b", kind="quota-low"}', values: '1x20'}
    alert_rule_test:
      - alertname: ChanceryQuotaLow
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: warning, job: chancery, facility: works, line: classical}
            exp_annotations:
              summary: works can sign only 120 more documents on the classical line
              runbook: docs/runbook.md#chanceryquotalow
