import { content, readDiagrams, shapeLines } from '../../formats/drawing-text.ts'
import type { OfficePackage } from '../../formats/office-package.ts'
import { damagedFile } from '../../formats/unreadable.ts'
import { attribute, child, children, descendants, type XmlElement } from '../../formats/xml.ts'
import type { ExtractedDocument } from '../document.ts'
import { type Slide, slideDocument } from './slides.ts'

const GROUPS = new Set(['spTree', 'grpSp', 'AlternateContent', 'Choice'])

export async function extractPptx(file: OfficePackage): Promise<ExtractedDocument> {
  const presentation = await file.tree(file.mainPart)
  const parts = new Map((await file.relationships(file.mainPart)).map(({ id, part }) => [id, part]))
  const slides: Slide[] = []
  for (const entry of children(child(presentation, 'sldIdLst'), 'sldId')) {
    const part = parts.get(attribute(entry, 'id') ?? '')
    if (!part) throw damagedFile(`slide ${slides.length + 1} is missing`)
    slides.push(await readSlide(file, part))
  }
  return slideDocument(slides)
}

async function readSlide(file: OfficePackage, part: string): Promise<Slide> {
  const shapes = await readShapes(file, part)
  const diagrams = await readDiagrams(file, part)
  const title = shapes.find(
    (shape) => ['title', 'ctrTitle'].includes(placeholder(shape)) && shapeLines(shape).length > 0,
  )
  const [notesPart] = await file.related(part, 'notesSlide')
  const notes = notesPart ? await readShapes(file, notesPart) : []
  return {
    title: title ? shapeLines(title).join('\n') : '',
    lines: shapes
      .filter((shape) => shape !== title && placeholder(shape) !== 'sldNum')
      .flatMap((shape) => [...shapeLines(shape), ...descendants(shape, 'relIds').flatMap(diagrams)]),
    notes: notes.filter((shape) => ['body', ''].includes(placeholder(shape))).flatMap(shapeLines),
  }
}

/** From back to front, which is the order in which PowerPoint reads them aloud. */
async function readShapes(file: OfficePackage, part: string): Promise<XmlElement[]> {
  const ungroup = (element: XmlElement): XmlElement[] =>
    GROUPS.has(element.name) ? content(element).flatMap(ungroup) : [element]
  const tree = child(await file.tree(part), 'cSld', 'spTree')
  return tree ? ungroup(tree) : []
}

function placeholder(shape: XmlElement): string {
  return child(shape, 'nvSpPr', 'nvPr', 'ph')?.attributes.type ?? ''
}
