# A PostgreSQL cluster and a Redis of the run's own, in $scratch and on free loopback ports.

service_pids=()

postgres_programs() { printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1; }

free_port() {
  uv run python -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

wait_for() {
  local log=$1 && shift
  for _ in $(seq 300); do
    "$@" >/dev/null 2>&1 && return
    sleep 0.2
  done
  cat "$log" >&2
  return 1
}

start_postgres() {
  local bin port cluster="$scratch/postgres" as=(env)
  bin=$(postgres_programs) port=$(free_port)
  mkdir "$cluster"
  if [ "$(id -u)" = 0 ]; then # PostgreSQL refuses to run as root.
    chmod o+x "$scratch"
    chown postgres: "$cluster"
    as=(setpriv --reuid=postgres --regid=postgres --clear-groups env)
  fi
  "${as[@]}" -C "$cluster" "$bin/initdb" -D . --username=tsukiyono --auth=trust \
    --encoding=UTF8 --locale=C.UTF-8 --no-sync >/dev/null
  "${as[@]}" -C "$cluster" "$bin/postgres" -D . -h 127.0.0.1 -p "$port" -k '' -c fsync=off \
    >"$scratch/postgres.log" 2>&1 &
  service_pids+=($!)
  wait_for "$scratch/postgres.log" "$bin/pg_isready" -h 127.0.0.1 -p "$port"
  export TEST_DATABASE_URL="postgres://tsukiyono@127.0.0.1:$port/postgres"
}

start_redis() {
  local port
  port=$(free_port)
  redis-server --bind 127.0.0.1 --port "$port" --dir "$scratch" --save '' >"$scratch/redis.log" &
  service_pids+=($!)
  wait_for "$scratch/redis.log" redis-cli -h 127.0.0.1 -p "$port" ping
  export TEST_REDIS_URL="redis://127.0.0.1:$port/0"
}

stop_services() {
  for pid in "${service_pids[@]}"; do
    kill -INT "$pid" && wait "$pid" || true
  done
}
