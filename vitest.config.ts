import { defineConfig } from 'vitest/config'

// Child processes inherit these arguments, which let them run the TypeScript source.
const shared = { execArgv: ['--import', 'tsx'], testTimeout: 60_000, hookTimeout: 120_000 }

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{corpus,external,install}/**'],
        },
      },
      { test: { ...shared, name: 'corpus', include: ['test/corpus/**/*.test.ts'], hookTimeout: 600_000 } },
      // The same tests again, where DAICHO_TEST_POSTGRES names a server.
      {
        test: {
          ...shared,
          name: 'postgres',
          include: [
            'test/{storage,catalog,ingest,registry,contract}/**/*.test.ts',
            'test/surfaces/{ckan,dcat}/**/*.test.ts',
            'test/surfaces/pages/{sign-in,crawl,tiles,publishing}.test.ts',
          ],
        },
      },
      { test: { ...shared, name: 'external', include: ['test/external/**/*.test.ts'] } },
      { test: { ...shared, name: 'install', include: ['test/install/**/*.test.ts'] } },
    ],
  },
})
