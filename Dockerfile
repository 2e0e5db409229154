# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN chmod +x dist/src/cli/main.js && ln -s /app/dist/src/cli/main.js /usr/local/bin/daicho && install -d -o node -m 700 /data
USER node
ENV NODE_ENV=production DAICHO_DATA=/data DAICHO_HOST=0.0.0.0
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["daicho"]
CMD ["serve"]
