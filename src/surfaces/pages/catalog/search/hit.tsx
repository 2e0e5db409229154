import type { FC } from 'hono/jsx'
import type { DatasetHit, MatchedFile } from '../../../../../generated/types.ts'
import { Badge, Details, Time } from '../../components/index.ts'
import { pathOf } from '../../paths.ts'
import { defineWords } from '../../words.ts'
import { Marked } from '../marked.tsx'
import { useCatalogWords } from '../words.ts'

const useWords = defineWords({
  en: {
    matchedIn: {
      name: 'by name',
      contents: 'in its contents',
      summary: 'in its AI-written description',
      synonym: 'by synonym',
      meaning: 'by meaning',
    },
    moreFiles: (count: number): string => `and ${count} more`,
    lacks: 'Missing:',
    instead: (word: string, synonym: string): string => `“${synonym}” for “${word}”`,
  },
  ja: {
    matchedIn: {
      name: '名前が一致',
      contents: '内容が一致',
      summary: 'AI による説明が一致',
      synonym: '類義語が一致',
      meaning: '意味が近い',
    },
    moreFiles: (count) => `ほか ${count} ファイル`,
    lacks: '含まれない語:',
    instead: (word, synonym) => `「${word}」の類義語「${synonym}」を含む`,
  },
})

const FILES_SHOWN = 3

const File: FC<{ file: MatchedFile; dataset: string; words: string[] }> = ({ file, dataset, words }) => {
  const t = useWords()
  // One that matched by name may be only a link, with no page of its own.
  const href = file.matchedIn.includes('contents') ? pathOf('resources', file.id) : `${dataset}#${file.id}`
  return (
    <li>
      <a href={href}>
        <Marked text={file.name} words={words} />
      </a>{' '}
      <small class="reasons">{file.matchedIn.map((where) => t.matchedIn[where]).join(' · ')}</small>
    </li>
  )
}

export const Hit: FC<{ hit: DatasetHit; words: string[] }> = ({ hit, words: asked }) => {
  const [t, catalog] = [useWords(), useCatalogWords()]
  const words = [...asked, ...hit.synonyms.map(({ synonym }) => synonym)]
  const href = pathOf('datasets', hit.name)
  const files = hit.matchedFiles.slice(0, FILES_SHOWN)
  const more = hit.matchedFiles.length - files.length + hit.moreMatchedFiles
  const lacks = hit.lacks.filter((word) => !hit.synonyms.some((match) => match.word === word))
  return (
    <>
      <h3>
        <a href={href}>
          <Marked text={hit.title} words={words} />
        </a>
        {hit.private && <Badge tone="warning">{catalog.private}</Badge>}
      </h3>
      {hit.description && (
        <p class="excerpt">
          <Marked text={hit.description} words={words} />
        </p>
      )}
      {files.length > 0 && (
        <ul class="matched">
          {files.map((file) => (
            <File file={file} dataset={href} words={words} />
          ))}
          {more > 0 && <li class="muted">{t.moreFiles(more)}</li>}
        </ul>
      )}
      <Details
        items={[
          hit.formats.length > 0 && hit.formats.map((format) => <Badge>{format}</Badge>),
          hit.organization?.title,
          catalog.fileCount(hit.resourceCount),
          <Time value={hit.updatedAt} />,
          ...hit.synonyms.map(({ word, synonym }) => t.instead(word, synonym)),
          lacks.length > 0 && `${t.lacks} ${lacks.join(', ')}`,
        ]}
      />
    </>
  )
}
