export { getMachiAza, getPrefecture, getWard, listPrefectures } from './queries/get-area.ts'
export { getAsset, getAssetSources } from './queries/get-asset.ts'
export { getOwnerPortfolio } from './queries/get-owner-portfolio.ts'
export { searchAssets } from './queries/search-assets.ts'
