import { attribute, child, children, type XmlElement } from '../../../formats/xml.ts'

/** What a paragraph is, by its own properties or its style's. */
export interface ParagraphRole {
  /** From 0. 9 is body text. */
  outlineLevel?: string
  listId?: string
  listLevel?: string
}

export function value(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return attribute(child(element, ...path), 'val')
}

/** Makes the function that finds a paragraph's role, through the styles that its style is based on. */
export function roleFinder(styles: XmlElement | undefined): (paragraph: XmlElement) => ParagraphRole {
  const byId = new Map(children(styles, 'style').map((style) => [attribute(style, 'styleId'), style]))
  const roles = new Map<string | undefined, ParagraphRole>([[undefined, {}]])

  function styleRole(id: string | undefined): ParagraphRole {
    const known = roles.get(id)
    if (known) return known
    // Styles may be based on each other in a circle.
    roles.set(id, {})
    const style = byId.get(id)
    // Word gives its built-in heading styles their level, whether or not the file says so.
    const builtIn = /^heading ?([1-9])$/i.exec(value(style, 'name') ?? id ?? '')?.[1]
    const inherited = {
      ...styleRole(value(style, 'basedOn')),
      ...(builtIn && { outlineLevel: `${Number(builtIn) - 1}` }),
    }
    const role = override(inherited, child(style, 'pPr'))
    roles.set(id, role)
    return role
  }
  return (paragraph) => override(styleRole(value(paragraph, 'pPr', 'pStyle')), child(paragraph, 'pPr'))
}

function override(inherited: ParagraphRole, properties: XmlElement | undefined): ParagraphRole {
  return {
    outlineLevel: value(properties, 'outlineLvl') ?? inherited.outlineLevel,
    listId: value(properties, 'numPr', 'numId') ?? inherited.listId,
    listLevel: value(properties, 'numPr', 'ilvl') ?? inherited.listLevel,
  }
}
