# For `promtool test rules`: a healthy installation raises no alert, and each fault raises its own.
rule_files: [../../../deploy/prometheus/alerts.yml]
tests:
  - name: healthy
    interval: 1m
    input_series:
      - { series: 'up{job="vacancy"}', values: 1x30 }
      - { series: vacancy_database_up, values: 1x30 }
      - { series: 'vacancy_http_requests_total{status="200"}', values: 0+1000x30 }
      - { series: 'vacancy_http_requests_total{status="503"}', values: 0+1x30 }
      - { series: 'vacancy_bookings_total{outcome="unavailable"}', values: 0+50x30 }
      - { series: 'vacancy_bookings_total{outcome="failed"}', values: 7x30 }
      - { series: vacancy_oldest_unbuilt_change_seconds, values: 1x30 }
      - { series: vacancy_failing_properties, values: 0x30 }
      - { series: vacancy_pool_wait_seconds_sum, values: 0+1x30 }
      - { series: 'vacancy_http_request_duration_seconds_bucket{route="quote",le="0.1"}', values: 0+1000x30 }
      - { series: 'vacancy_http_request_duration_seconds_bucket{route="quote",le="+Inf"}', values: 0+1000x30 }
      - { series: 'vacancy_connections{kind="ical",state="ok"}', values: 5x30 }
      - { series: 'vacancy_connections{kind="ical",state="failing"}', values: 0x30 }
      - { series: vacancy_connection_backlog_seconds, values: 8x30 }
      - { series: vacancy_unplaced_bookings, values: 0x30 }
      # With no property yet.
      - { series: vacancy_last_recompute_timestamp_seconds, values: 0x30 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 30m, exp_samples: [] }

  - name: everything wrong
    interval: 1m
    input_series:
      - { series: 'up{job="vacancy"}', values: 0x1600 }
      - { series: vacancy_database_up, values: 0x1600 }
      - { series: 'vacancy_http_requests_total{status="200"}', values: 0+1000x1600 }
      - { series: 'vacancy_http_requests_total{status="503"}', values: 0+50x1600 }
      - { series: 'vacancy_bookings_total{outcome="failed"}', values: 0+1x1600 }
      - { series: vacancy_oldest_unbuilt_change_seconds, values: 0+60x1600 }
      - { series: vacancy_failing_properties, values: 1x1600 }
      - { series: vacancy_pool_wait_seconds_sum, values: 0+60x1600 }
      - { series: 'vacancy_http_request_duration_seconds_bucket{route="quote",le="0.5"}', values: 0+900x1600 }
      - { series: 'vacancy_http_request_duration_seconds_bucket{route="quote",le="2.5"}', values: 0+1000x1600 }
      - { series: 'vacancy_http_request_duration_seconds_bucket{route="quote",le="+Inf"}', values: 0+1000x1600 }
      - { series: vacancy_last_recompute_timestamp_seconds, values: 1x1600 }
      - { series: 'vacancy_connections{kind="webhook",state="disabled"}', values: 1x1600 }
      - { series: vacancy_connection_backlog_seconds, values: 0+60x1600 }
      - { series: vacancy_unplaced_bookings, values: 1x1600 }
    promql_expr_test:
      - expr: count(ALERTS{alertname="VacancyBatchMissed"})
        eval_time: 25h
        exp_samples: []
      - expr: count(count by (alertname) (ALERTS{alertstate="firing"}))
        eval_time: 26h30m
        exp_samples: [{ labels: "{}", value: 12 }]
