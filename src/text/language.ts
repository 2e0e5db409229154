const count = (text: string, script: RegExp): number => text.match(script)?.length ?? 0

/**
 * Japanese or Korean, where the titles clearly are. Kanji alone could be Chinese, and a language in Latin script
 * cannot be told by its characters.
 */
export function languageOf(titles: string[]): 'ja' | 'ko' | null {
  const votes = titles.map((title) => {
    const kana = count(title, /[\p{Script=Hiragana}\p{Script=Katakana}]/gu)
    const han = count(title, /\p{Script=Han}/gu)
    const hangul = count(title, /\p{Script=Hangul}/gu)
    // One such character says about as much as three letters.
    if ((kana + han + hangul) * 3 <= count(title, /\p{L}/gu) - kana - han - hangul) return 'other'
    return hangul > kana ? 'ko' : kana > 0 ? 'ja' : 'han'
  })
  const share = (...kinds: string[]): number => votes.filter((vote) => kinds.includes(vote)).length / votes.length
  if (share('ko', 'han') >= 0.7 && share('ko') > 0.5) return 'ko'
  return share('ja', 'han') >= 0.7 && share('ja') > 0 ? 'ja' : null
}
