# For bash to source. Unless SCOOPSIE_TEST_POSTGRES names a server, this starts one that lasts until the script ends.

if [ -z "${SCOOPSIE_TEST_POSTGRES:-}" ]; then
  # Debian keeps the server's programs off the path.
  postgres=$(compgen -G '/usr/lib/postgresql/*/bin' | sort -V | tail -n 1) || true
  PATH=${postgres:+$postgres:}$PATH
  if ! command -v initdb >/dev/null; then
    echo "Install PostgreSQL, or set SCOOPSIE_TEST_POSTGRES to a server's URL." >&2
    exit 1
  fi

  cluster=$(mktemp -d)
  as_owner=()
  if [ "$(id -u)" = 0 ]; then # PostgreSQL refuses to run as root
    chown postgres "$cluster"
    as_owner=(runuser -u postgres --)
  fi
  in_cluster() { (cd "$cluster" && ${as_owner[@]+"${as_owner[@]}"} "$(command -v "$1")" -D "$cluster" "${@:2}" >/dev/null); }
  trap 'in_cluster pg_ctl -m immediate stop || true; rm -rf "$cluster"' EXIT

  port=$(.venv/bin/python -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
  in_cluster initdb -U postgres -A trust -E UTF8
  in_cluster pg_ctl -w -l "$cluster/log" -o "-h 127.0.0.1 -p $port -k $cluster" start
  export SCOOPSIE_TEST_POSTGRES="postgresql://postgres@127.0.0.1:$port/postgres"
fi
