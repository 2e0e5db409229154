const WHOLE =
  '計|全国|全体|全域|全[県都市区町村]|平均|sum|all|average|(?:sub|grand)?totals?|gesamt|summe|ensemble|계|전국|전체'
const ENDING =
  '合計|総計|総数|小計|[区市町村県都府郡部国域]計|[(（]計[)）]|[国県市区町村体]平均|insgesamt|합계|총계|소계'

/** Matches the label of a total, once its spaces are removed. The syntax suits both JavaScript and DuckDB. */
export const TOTAL_LABEL = `^[0-9_.(（【]*(?:${WHOLE})[)）】:]?$|(?:${ENDING})[)）】]?$`

/** What every such label has in it. Testing for this first spares most rows the removal of spaces. */
export const TOTAL_HINT = '[計全均数계전]|sum|all|average|total|gesamt|ensemble'

const TOTAL = new RegExp(TOTAL_LABEL, 'i')

export const isTotalLabel = (cell: string): boolean => TOTAL.test(cell.replace(/\s/g, ''))
