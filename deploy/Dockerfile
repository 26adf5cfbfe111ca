# docs/hosting.md says how to use this. It is not in the top folder, where Dokku and Railway
# would take it in place of the Procfile.

# Any image with a shell, Python 3.11 or later as python3, and its venv module.
ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
# Apart from the code, so that an upgrade seldom downloads them again.
COPY requirements.txt .
RUN python3 -m venv /opt/grue && /opt/grue/bin/pip install -r requirements.txt
COPY . .
RUN /opt/grue/bin/pip install --no-deps . && /opt/grue/bin/pip uninstall --yes pip setuptools

FROM ${BASE_IMAGE}
COPY --from=build /opt/grue /opt/grue
# Not a VOLUME: a nameless one would pass for a lasting disk, and be left behind at an upgrade.
RUN install -d -o 10001 -g 10001 -m 700 /data
ENV PATH=/opt/grue/bin:$PATH GRUE_IMAGE=1
USER 10001:10001
WORKDIR /data
HEALTHCHECK --interval=30s --timeout=20s --start-period=2m --retries=3 CMD grue health || exit 1
CMD ["grue", "run", "--supervised"]
