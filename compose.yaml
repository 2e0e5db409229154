# Two servers and two workers on PostgreSQL and S3, at http://localhost:3000. See docs/deploying.md.
x-daicho: &daicho
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 25s
  deploy: { replicas: 2 }
  depends_on:
    postgres: { condition: service_healthy }
    bucket: { condition: service_completed_successfully }
  environment:
    DAICHO_DATABASE: postgres://postgres:${POSTGRES_PASSWORD:?Choose one, in letters and digits}@postgres/postgres
    DAICHO_STORAGE: s3://daicho
    DAICHO_S3_ENDPOINT: http://s3:8333
    DAICHO_S3_ACCESS_KEY: daicho
    DAICHO_S3_SECRET_KEY: ${S3_SECRET_KEY:?Choose one}
    DAICHO_BASE_URL: ${BASE_URL:-http://localhost:3000}
    DAICHO_METRICS_PORT: "9464"

services:
  server:
    <<: *daicho
    command: [serve, --jobs, "off", --trust-proxy]
  worker:
    <<: *daicho
    command: [worker]

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    configs: [{ source: proxy, target: /etc/caddy/Caddyfile }]

  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    command: [postgres, -c, shared_buffers=1GB, -c, max_connections=200]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1], interval: 2s, retries: 30 }

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command: [server, -dir=/data, -s3, -master.telemetry=false]
    environment:
      AWS_ACCESS_KEY_ID: daicho
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY}
    volumes: ["s3:/data"]
    healthcheck: { test: [CMD, wget, -qO-, "http://127.0.0.1:8333/status"], interval: 2s, retries: 30 }
  bucket:
    image: chrislusf/seaweedfs:4.18
    entrypoint: [sh, -c, "echo s3.bucket.create -name daicho | weed shell -master s3:9333 || true"]
    depends_on:
      s3: { condition: service_healthy }

configs:
  proxy:
    content: |
      :3000 {
        reverse_proxy {
          dynamic a server 3000
          lb_try_duration 5s
        }
      }

volumes:
  postgres:
  s3:
