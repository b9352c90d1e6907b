# echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >.env
# echo "VACANCY_SECRET_KEY=$(openssl rand -hex 32)" >>.env
# docker compose up --detach              everything, with the API on 127.0.0.1:8080
# docker compose up --detach postgres     only a database to develop against, on 127.0.0.1:5432

x-database: &database
  DATABASE_URL: postgresql://vacancy@postgres/vacancy
  # Apart from the URL, where some characters would need escaping.
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env, as the top of docker-compose.yml shows.}

x-connections: &connections
  # Without the key everything else works, but nothing can be connected: no mail, cards or channel.
  VACANCY_SECRET_KEY: ${VACANCY_SECRET_KEY:-}
  VACANCY_SPARE_SECRET_KEY: ${VACANCY_SPARE_SECRET_KEY:-}
  VACANCY_OUTBOUND_ALLOW: ${VACANCY_OUTBOUND_ALLOW:-}
  # Where guests reach it. Mail and cards need it for their links.
  VACANCY_PUBLIC_URL: ${VACANCY_PUBLIC_URL:-}

x-vacancy: &vacancy
  build:
    context: .
    args:
      VACANCY_COMMIT: ${VACANCY_COMMIT:-}
  environment: *database
  depends_on:
    migrate: { condition: service_completed_successfully }
  restart: unless-stopped
  stop_grace_period: 30s
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: vacancy
      POSTGRES_PASSWORD: *password
    ports: ["127.0.0.1:${POSTGRES_PORT:-5432}:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256m
    restart: unless-stopped
    healthcheck:
      # Over TCP: while the image sets the database up, a passing server answers on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, vacancy]
      interval: 2s
      retries: 30

  migrate:
    <<: *vacancy
    command: [migrate]
    depends_on:
      postgres: { condition: service_healthy }
    restart: "no"

  api:
    <<: *vacancy
    command: [serve, --listen, "0.0.0.0:8080"]
    environment:
      <<: [*database, *connections]
      VACANCY_METRICS_LISTEN: 0.0.0.0:9464
      VACANCY_TRUSTED_PROXIES: ${VACANCY_TRUSTED_PROXIES:-}
    ports: ["127.0.0.1:${VACANCY_PORT:-8080}:8080"]
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8080/readyz"]
      interval: 10s
      timeout: 5s

  worker:
    <<: *vacancy
    command: [worker]
    environment:
      <<: [*database, *connections]

  # Once when it starts, and then at 03:00 UTC.
  nightly:
    <<: *vacancy
    entrypoint: [sh, -c]
    command:
      - |
        trap 'exit 0' TERM
        while true; do
          vacancy recompute
          sleep $$((86400 - ($$(date +%s) - 3 * 3600) % 86400)) &
          wait
        done

volumes:
  postgres:
