# For a scrape job named `vacancy`. monitoring.md says what to do about each alert.
groups:
  - name: vacancy
    rules:
      - alert: VacancyServerDown
        expr: up{job="vacancy"} == 0 or absent(up{job="vacancy"})
        for: 2m
        labels: { severity: page }
        annotations: { summary: A server does not answer Prometheus. }

      - alert: VacancyDatabaseDown
        expr: vacancy_database_up == 0
        for: 1m
        labels: { severity: page }
        annotations: { summary: A server cannot reach PostgreSQL. Nothing can be quoted or booked. }

      - alert: VacancyRequestsFailing
        expr: |
          sum(rate(vacancy_http_requests_total{status=~"5.."}[5m])) / sum(rate(vacancy_http_requests_total[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations: { summary: Over 2% of requests fail. }

      - alert: VacancyBookingsFailing
        expr: sum(increase(vacancy_bookings_total{outcome="failed"}[10m])) > 3
        labels: { severity: page }
        annotations: { summary: Bookings fail through no fault of the caller's. }

      - alert: VacancyGridsBehind
        expr: max(vacancy_oldest_unbuilt_change_seconds) > 60
        for: 2m
        labels: { severity: page }
        annotations: { summary: A change has waited over a minute to show in month views. }

      - alert: VacancyPropertyFailing
        expr: max(vacancy_failing_properties) > 0
        for: 5m
        labels: { severity: ticket }
        annotations: { summary: A property's grids cannot be built. }

      - alert: VacancyBatchMissed
        expr: time() - max(vacancy_last_recompute_timestamp_seconds > 0) > 26 * 3600
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: The nightly batch has not rebuilt every property for over 26 hours. }

      - alert: VacancySlow
        expr: |
          histogram_quantile(0.99, sum by (route, le) (
            rate(vacancy_http_request_duration_seconds_bucket{route=~"calendar|quote|check_outs|booking_create"}[5m])
          )) > 0.5
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: One in a hundred of a route's requests takes over half a second. }

      - alert: VacancyPoolExhausted
        expr: rate(vacancy_pool_wait_seconds_sum[5m]) > 0.5
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: Requests queue for a server's database connections. }

      - alert: VacancyConnectionFailing
        expr: max by (kind) (sum without (state) (vacancy_connections{state!="ok"})) > 0
        for: 30m
        labels: { severity: ticket }
        annotations: { summary: A connection is failing or disabled. `vacancy connections list` says why. }

      - alert: VacancyConnectionBacklog
        expr: max by (kind) (vacancy_connection_backlog_seconds) > 600
        for: 5m
        labels: { severity: ticket }
        annotations: { summary: An event or a change has waited over ten minutes at a connection. }

      - alert: VacancyOutboxBehind
        expr: max by (kind) (vacancy_outbox_backlog_seconds) > 120
        for: 5m
        labels: { severity: page }
        annotations: { summary: A mail or a card payment has waited over two minutes for a worker. }

      - alert: VacancyBookingUnplaced
        expr: max(vacancy_unplaced_bookings) > 0
        for: 5m
        labels: { severity: ticket }
        annotations: { summary: A booking from Channex is not placed in full. Its room may be sold again. }
