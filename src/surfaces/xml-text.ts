/** Any text, for an element or an attribute. XML cannot carry most control characters, even escaped. */
export const xmlText = (text: string): string =>
  text
    .replace(/[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD')
    .replace(/[<>&"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
