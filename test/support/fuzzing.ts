const { DAICHO_TEST_SEED, DAICHO_TEST_RUNS } = process.env

/** A fuzz test's settings for fast-check. The two variables make another search, or a longer one. */
export const search = (seed, numRuns) => ({
  seed: Number(DAICHO_TEST_SEED ?? seed),
  numRuns: Number(DAICHO_TEST_RUNS ?? numRuns),
})
