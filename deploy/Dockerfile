# Build from the repository's root: docker build -f deploy/Dockerfile -t facedown .
FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY core core
COPY adapters adapters
COPY storage storage
COPY src src
COPY plugins plugins
COPY examples examples
# A platform stays off until it has settings. A game is on once it is installed, so none is here.
ARG PLUGINS="plugins/*/ examples/facedown-irc/"
RUN python -m venv /opt/facedown \
 && /opt/facedown/bin/pip install --no-cache-dir -c requirements.lock '.[postgres]' $PLUGINS

FROM python:3.11-slim-bookworm
COPY --from=build /opt/facedown /opt/facedown
RUN useradd --system --uid 999 --home-dir /data facedown && install -d -o facedown -m 700 /data /backups
USER facedown
WORKDIR /data
VOLUME /data
ENV PATH=/opt/facedown/bin:$PATH FACEDOWN_HOST=0.0.0.0
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["facedown", "serve"]
