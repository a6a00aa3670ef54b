# One machine, on SQLite. docs/reference/production.md shows how to add PostgreSQL and workers.
services:
  scoopsie:
    build: .
    command: serve --config config.toml
    user: ${SCOOPSIE_USER:-1000:1000} # who owns ./config
    env_file:
      - path: .env
        required: false # config/.env is read too
    restart: unless-stopped
    stop_grace_period: 40s
    volumes:
      # config.toml and the files that it names. The database, its key and the index are written beside them.
      - type: bind
        source: ./config
        target: /data
        bind:
          create_host_path: false # Docker would make it for root alone
    ports:
      - 127.0.0.1:8000:8000 # needs host = "0.0.0.0" under [web]
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 30s
      start_period: 60s
