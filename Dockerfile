FROM swift:6.3-bookworm AS build
WORKDIR /src
COPY deploy/setup.sh deploy/
RUN deploy/setup.sh build deb
COPY . .
# .git is not copied, so pass --build-arg VACANCY_COMMIT="$(git rev-parse HEAD)".
ARG VACANCY_COMMIT
RUN make deb

FROM debian:bookworm-slim
# The package names the libraries that the binary needs. curl is for health checks.
RUN --mount=from=build,source=/src/.build/deb,target=/packages \
    apt-get update \
    && apt-get install --yes --no-install-recommends /packages/vacancy_*.deb ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home app
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8080
ENTRYPOINT ["vacancy"]
CMD ["serve", "--listen", "0.0.0.0:8080"]
