import type { Child, FC, PropsWithChildren } from 'hono/jsx'
import { webUrl } from '../paths.ts'
import { useVisit } from '../render/tree.ts'
import { formatNumber } from '../words.ts'

type Tone = 'info' | 'good' | 'warning' | 'danger'

interface SectionProps {
  title: Child
  id?: string
  /** Beside the title: a count, a link or a button. */
  aside?: Child
  /** Draws a box around it. */
  panel?: boolean
}

export const Section: FC<PropsWithChildren<SectionProps>> = ({ title, id, aside, panel, children }) => (
  <section id={id} class={panel ? 'panel' : undefined}>
    <header>
      <h2>{title}</h2>
      {aside && <div>{aside}</div>}
    </header>
    {children}
  </section>
)

export interface Column {
  label: Child
  numeric?: boolean
  sort?: 'ascending' | 'descending'
}

interface TableProps {
  /** Names the table for a screen reader. */
  label: string
  columns: (string | Column)[]
  rows: Child[][]
  /** Raw data: small type, with each cell on one line. */
  dense?: boolean
}

/** Scrolls sideways where it is wider than the screen. */
export const Table: FC<TableProps> = ({ label, columns, rows, dense }) => {
  const heads = columns.map((column): Column => (typeof column === 'string' ? { label: column } : column))
  const classes = heads.map(({ numeric }) => (numeric ? 'numeric' : undefined))
  return (
    <section class={dense ? 'table dense' : 'table'} aria-label={label} tabindex={0}>
      <table>
        <thead>
          <tr>
            {heads.map(({ label, sort }, index) => (
              <th scope="col" class={classes[index]} aria-sort={sort}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell, index) => (
                <td class={classes[index]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}

const isGiven = (value: Child): boolean => value != null && value !== false && value !== ''

/** Labels and their values. A fact with no value is left out. */
export const Facts: FC<{ items: [label: Child, value: Child][] }> = ({ items }) => (
  <dl class="facts">
    {items
      .filter(([, value]) => isGiven(value))
      .map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
)

/**
 * `results` has a rule between its items, `cards` is a grid of boxes, `inline` and `chips` run along a line, and
 * `pairs` puts a `small` at the far end of each item, and `index` does so in columns.
 */
export const List: FC<{
  kind?: 'results' | 'cards' | 'inline' | 'chips' | 'pairs' | 'index' | 'plain'
  items: Child[]
}> = ({ kind = 'plain', items }) => {
  const given = items.filter(isGiven)
  return given.length === 0 ? null : (
    <ul class={kind}>
      {given.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  )
}

/** Small details on one quiet line. Those with no value are left out. */
export const Details: FC<{ items: Child[] }> = ({ items }) => {
  const given = items.filter(isGiven)
  return given.length === 0 ? null : (
    <p class="details">{given.map((item, index) => [index > 0 && ' · ', <span>{item}</span>])}</p>
  )
}

export const Badge: FC<PropsWithChildren<{ tone?: Tone }>> = ({ tone, children }) => (
  <> {useVisit().format === 'html' ? <span class={`badge ${tone ?? ''}`}>{children}</span> : ['(', children, ')']} </>
)

export const Notice: FC<PropsWithChildren<{ tone?: Tone }>> = ({ tone = 'info', children }) => (
  <div class={`notice ${tone}`} role={tone === 'danger' ? 'alert' : undefined}>
    {children}
  </div>
)

/** Stands where a list would, had it any items. */
export const Empty: FC<PropsWithChildren> = ({ children }) => <p class="empty">{children}</p>

/** A link to a publisher's URL. What is no web address stays text. */
export const Outside: FC<PropsWithChildren<{ href: string | null | undefined }>> = ({ href, children = href }) => {
  const url = webUrl(href)
  return url ? (
    <a href={url} rel="nofollow noreferrer" class="outside">
      {children}
    </a>
  ) : (
    <span>{children}</span>
  )
}

/** A publisher's text, with its paragraphs and line breaks. */
export const Prose: FC<{ text: string | null | undefined }> = ({ text }) =>
  text ? (
    <div class="prose">
      {text.split(/\r?\n\s*\n/).map((paragraph) => (
        <p>{paragraph.trim()}</p>
      ))}
    </div>
  ) : null

/** An ISO date or time. The day is UTC's, until a script puts the reader's in its place. */
export const Time: FC<{ value: string }> = ({ value }) => <time datetime={value}>{value.slice(0, 10)}</time>

export const Bytes: FC<{ value: number }> = ({ value }) => {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, value)) / 3))
  const amount = formatNumber(Number((value / 1000 ** power).toPrecision(3)))
  return <data value={value}>{`${amount} ${['B', 'kB', 'MB', 'GB', 'TB'][power]}`}</data>
}
