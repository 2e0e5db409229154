export { type Address, addressSearchText, compareAddresses, parseAddress, townKey, townKeysOf } from './address.ts'
export {
  type Municipality,
  municipalities,
  municipalityByCode,
  municipalityByName,
  type Prefecture,
  prefectures,
  sameMunicipality,
} from './municipalities.ts'
export { romanise, slugOf, townSlug } from './romaji.ts'
export { officialTownName, plainText } from './spelling.ts'
