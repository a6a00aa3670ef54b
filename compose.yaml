# One machine, on SQLite. docs/production.md shows how to add PostgreSQL and workers.
services:
  scoopsie:
    build: .
    env_file: .env
    restart: unless-stopped
    stop_grace_period: 40s
    volumes:
      - data:/data
      - ./config.toml:/data/config.toml:ro
    ports:
      - 127.0.0.1:8000:8000 # needs host = "0.0.0.0" under [web]
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 30s
      start_period: 60s

volumes:
  data:
