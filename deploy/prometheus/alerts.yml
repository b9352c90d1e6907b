# For a scrape job named `vacancy`. Each alert's description says what to do.
groups:
  - name: vacancy
    rules:
      - alert: VacancyServerDown
        expr: up{job="vacancy"} == 0 or absent(up{job="vacancy"})
        for: 2m
        labels: { severity: page }
        annotations:
          summary: A server does not answer Prometheus.
          description: >-
            Read its last lines. Exit status 3 means that the database was unreachable at start, or its schema too
            old or too new; 2, a bad variable. If it was killed for memory, lower `VACANCY_MEMORY_MB`.

      - alert: VacancyDatabaseDown
        expr: vacancy_database_up == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: A server cannot reach PostgreSQL. Nothing can be quoted or booked.
          description: >-
            `database_failing` has libpq's reason. Start PostgreSQL, or promote a replica. Vacancy needs no restart.

      - alert: VacancyRequestsFailing
        expr: |
          sum(rate(vacancy_http_requests_total{status=~"5.."}[5m])) / sum(rate(vacancy_http_requests_total[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations:
          summary: Over 2% of requests fail.
          description: >-
            Group the log's 5xx by `code`. For `overloaded`, `vacancy_lane_waiting` shows which work is queueing:
            add servers, unless it is one client's flood. For `internal_error`, read `error`.

      - alert: VacancyBookingsFailing
        expr: sum(increase(vacancy_bookings_total{outcome="failed"}[10m])) > 3
        labels: { severity: page }
        annotations:
          summary: Bookings fail through no fault of the caller's.
          description: >-
            Group the log's 5xx on the route `booking_create` by `code`. If one property has them all, look in
            `pg_stat_activity` for a long import that holds its lock. Callers can retry with the same `Idempotency-
            Key`.

      - alert: VacancyGridsBehind
        expr: max(vacancy_oldest_unbuilt_change_seconds) > 60
        for: 2m
        labels: { severity: page }
        annotations:
          summary: A change has waited over a minute to show in month views.
          description: >-
            Start a worker, or add one if `rebuilt` lines follow each other without a pause. Quotes and bookings are
            right meanwhile.

      - alert: VacancyPropertyFailing
        expr: max(vacancy_failing_properties) > 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A property's grids cannot be built.
          description: >-
            Run `SELECT property, failure FROM publications WHERE failure IS NOT NULL`. Mend what it names, then run
            `vacancy recompute PROPERTY`. Other properties are not affected.

      - alert: VacancyBatchMissed
        expr: time() - max(vacancy_last_recompute_timestamp_seconds > 0) > 26 * 3600
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: The nightly batch has not rebuilt every property for over 26 hours.
          description: >-
            Run `vacancy recompute`, and see why nothing else did.

      - alert: VacancySlow
        expr: |
          histogram_quantile(0.99, sum by (route, le) (
            rate(vacancy_http_request_duration_seconds_bucket{route=~"calendar|quote|check_outs|booking_create"}[5m])
          )) > 0.5
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: One in a hundred of a route's requests takes over half a second.
          description: >-
            If `vacancy_grid_cache_bytes` stays near half the budget, raise `VACANCY_MEMORY_MB`. Otherwise look at
            the processors of the server and the database.

      - alert: VacancyPoolExhausted
        expr: rate(vacancy_pool_wait_seconds_sum[5m]) > 0.5
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: Requests queue for a server's database connections.
          description: >-
            Statements are slow: look in `pg_stat_activity` for locks, and at the database's disk.

      - alert: VacancyConnectionFailing
        expr: max by (kind) (sum without (state) (vacancy_connections{state!="ok"})) > 0
        for: 30m
        labels: { severity: ticket }
        annotations:
          summary: A connection is failing or disabled. `vacancy connections list` says why.
          description: >-
            Read the connection's `last_error`, mend the cause, and run `vacancy connections resume`.

      - alert: VacancyConnectionBacklog
        expr: max by (kind) (vacancy_connection_backlog_seconds) > 600
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: An event or a change has waited over ten minutes at a connection.
          description: >-
            If no connection is failing, start or add a worker.

      - alert: VacancyOutboxBehind
        expr: max by (kind) (vacancy_outbox_backlog_seconds) > 120
        for: 5m
        labels: { severity: page }
        annotations:
          summary: A mail or a card payment has waited over two minutes for a worker.
          description: >-
            Start or add a worker. Until then no mail goes out, and a guest who has paid waits for their
            confirmation.

      - alert: VacancyBookingUnplaced
        expr: max(vacancy_unplaced_bookings) > 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A booking from Channex is not placed in full. Its room may be sold again.
          description: >-
            Read the Channex connection's `warnings`, and mend the mapping.
