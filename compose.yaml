# docker compose run --rm wordslam setup    asks for the token, and keeps it in the volume
# docker compose up --detach                starts the bot
name: wordslam

services:
  wordslam:
    build: .
    restart: unless-stopped
    # Any of the settings in .env.example. A token in this file wins over the one from setup.
    env_file:
      - path: .env
        required: false
    environment:
      # These win over .env, which may have been written for running without a container.
      WORDSLAM_DATABASE: /data/wordslam.db
      WORDSLAM_METRICS_PORT: "9464" # The image's health check asks this port.
      WORDSLAM_STARTED_BY: compose
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # Unlike the default, it limits the log's size.

volumes:
  data:
