# Put your token in .env, then: docker compose up -d
# docs/hosting.md covers backups, restores and upgrades.

# Fixed, so that renaming this folder does not start a new, empty volume.
name: grue

services:
  bot:
    build:
      context: .
      dockerfile: deploy/Dockerfile
      args:
        - BASE_IMAGE
    env_file: .env
    volumes:
      - saves:/data
    # This cannot loop on a bad token: the bot then waits, unhealthy, instead of exiting.
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: json-file
      options:
        max-size: 5m
        max-file: "3"

volumes:
  saves:
