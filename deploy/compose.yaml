# One machine: SQLite, and Caddy for HTTPS. Copy .env.example to .env first.
name: facedown

services:
  facedown:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    env_file: .env
    environment:
      FACEDOWN_PUBLIC_URL: https://${DOMAIN:?set DOMAIN in .env}
      FACEDOWN_HOST: 0.0.0.0
      FACEDOWN_PORT: 8000
      FACEDOWN_WEB: ${FACEDOWN_WEB:-on}
      FACEDOWN_WEB_PROXIES: 1
    volumes: [data:/data]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  # Whenever the newest is a day old, so that restarts do not push the older ones out.
  backup:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    env_file: .env
    command:
      - sh
      - -c
      - while :; do find /backups -name '*.db' -mtime 0 | grep -q . || facedown backup /backups; sleep 10m; done
    healthcheck: { disable: true }
    init: true
    volumes: [data:/data, backups:/backups]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN in .env}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  backups:
  certificates:
