#!/bin/sh
# Makes this machine serve Vacancy at a domain name. It can be run again, with the same name or another.
#
#   go-live DOMAIN
set -eu
umask 022
cd /

domain=$1
environment=/etc/vacancy/environment

is_set() { grep -q "^$1=." "$environment"; }

# The value goes through no command's arguments, where other users could read it.
set_variable() {
  sed -i "/^$1=/d" "$environment"
  printf '%s=%s\n' "$1" "$2" >>"$environment"
}

write_environment() {
  is_set VACANCY_SECRET_KEY || set_variable VACANCY_SECRET_KEY "$(openssl rand -hex 32)"
  is_set VACANCY_BACKUP_DIR || set_variable VACANCY_BACKUP_DIR /var/backups/vacancy
  set_variable VACANCY_PUBLIC_URL "https://$domain"
}

make_database() {
  grep -qx 'DATABASE_URL=postgresql:///vacancy' "$environment" || return 0
  systemctl start postgresql
  runuser -u postgres -- psql --quiet --no-psqlrc --set ON_ERROR_STOP=1 <<'SQL'
SELECT 'CREATE ROLE vacancy LOGIN' WHERE to_regrole('vacancy') IS NULL \gexec
SELECT 'CREATE DATABASE vacancy OWNER vacancy TEMPLATE template0 ENCODING UTF8 LOCALE "C.UTF-8"'
WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = 'vacancy') \gexec
-- Or PostgreSQL's log could quote a guest's row.
ALTER DATABASE vacancy SET log_error_verbosity = terse;

-- For `sudo vacancy …`, whose tables must belong to the service.
SELECT 'CREATE ROLE root LOGIN' WHERE to_regrole('root') IS NULL \gexec
SET client_min_messages = warning;
GRANT vacancy TO root;
ALTER ROLE root IN DATABASE vacancy SET role = vacancy;
SQL
}

start_service() {
  systemctl disable --quiet --now vacancy-api vacancy-worker vacancy-recompute.timer
  systemctl enable --quiet vacancy
  systemctl restart vacancy
}

# Caddy's own file belongs to its package, so ours takes it in and takes its place.
start_caddy() {
  {
    printf '# Written by "dpkg-reconfigure vacancy". Put other sites into this file:\nimport /etc/caddy/Caddyfile\n\n'
    sed "s/^book\.example\.com /$domain /" /usr/share/vacancy/Caddyfile
  } >/etc/vacancy/Caddyfile
  if ! command -v caddy >/dev/null; then
    echo "Caddy is not installed. Have your web server pass https://$domain on to 127.0.0.1:8080."
    return
  fi
  install -D -m 644 /usr/share/vacancy/caddy.conf /etc/systemd/system/caddy.service.d/vacancy.conf
  systemctl daemon-reload
  systemctl enable --quiet caddy
  systemctl restart caddy || echo "Caddy could not start. Does another web server have port 80 or 443?"
}

say_what_next() {
  for _ in $(seq 120); do
    run=$(systemctl show --property InvocationID --value vacancy)
    said=$(journalctl --output cat "_SYSTEMD_INVOCATION_ID=$run")
    case $said in
      # The link is printed after the server listens, and before the worker starts.
      *'"event":"worker_started"'*)
        link=$(printf %s "$said" | grep -o 'https://[^ ]*#link=[^ ]*' || echo "https://$domain/admin")
        printf '\nVacancy is running. Go on at:\n\n  %s\n\nIf that does not open, run: sudo vacancy doctor\n\n' "$link"
        return
        ;;
    esac
    sleep 0.5
  done
  echo "Vacancy has not started yet. To see why, run: sudo vacancy doctor"
}

write_environment
make_database
start_service
start_caddy
say_what_next
