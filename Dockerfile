FROM python:3.12-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/wordslam \
    && /opt/wordslam/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.12-slim
RUN useradd --system --uid 10001 --user-group --no-log-init wordslam \
    && install --directory --owner wordslam --group wordslam --mode 700 /data
COPY --from=build /opt/wordslam /opt/wordslam
ENV PATH=/opt/wordslam/bin:$PATH \
    WORDSLAM_DATABASE=/data/wordslam.db \
    WORDSLAM_METRICS_PORT=9464 \
    WORDSLAM_STARTED_BY=docker
USER wordslam
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=1m CMD python -c "import http.client, os; \
c = http.client.HTTPConnection('127.0.0.1', int(os.environ['WORDSLAM_METRICS_PORT'])); \
c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"
ENTRYPOINT ["wordslam"]
