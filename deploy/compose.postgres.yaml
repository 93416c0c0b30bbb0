# Two hosts on PostgreSQL. COMPOSE_FILE, in .env, adds this to compose.yaml.
services:
  facedown:
    deploy: { replicas: 2 }
    environment: &database
      FACEDOWN_DATABASE_URL: postgresql://facedown@postgres/facedown
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    depends_on:
      postgres: { condition: service_healthy }

  backup:
    environment: *database

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: facedown
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=facedown]
      interval: 5s

volumes:
  postgres:
