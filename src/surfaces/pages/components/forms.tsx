import type { Child, FC, JSX, PropsWithChildren } from 'hono/jsx'
import { useWords } from './words.ts'

interface Labelled {
  label: Child
  hint?: Child
}

type Attributes<Tag extends keyof JSX.IntrinsicElements> = JSX.IntrinsicElements[Tag] & Labelled

const Caption: FC<Labelled> = ({ label, hint }) => (
  <span>
    {label} {hint && <small>{hint}</small>}
  </span>
)

export const Input: FC<Attributes<'input'>> = ({ label, hint, ...attributes }) => (
  <label class={attributes.type === 'checkbox' || attributes.type === 'radio' ? 'field choice' : 'field'}>
    <Caption label={label} hint={hint} />
    <input {...attributes} />
  </label>
)

export const TextArea: FC<Attributes<'textarea'> & { value?: string | null }> = ({ label, hint, value, ...rest }) => (
  <label class="field">
    <Caption label={label} hint={hint} />
    <textarea {...rest}>{value}</textarea>
  </label>
)

type SelectProps = Attributes<'select'> & { options: [value: string, label: string][] }

export const Select: FC<SelectProps> = ({ label, hint, options, value: chosen, ...attributes }) => (
  <label class="field">
    <Caption label={label} hint={hint} />
    <select {...attributes}>
      {options.map(([value, text]) => (
        <option value={value} selected={value === chosen}>
          {text}
        </option>
      ))}
    </select>
  </label>
)

/** Carries values through a form unseen. A list repeats its name. */
export const Hidden: FC<{ values: Record<string, string | number | string[] | null | undefined> }> = ({ values }) => (
  <>
    {Object.entries(values).map(([name, all]) =>
      [all ?? []].flat().map((value) => <input type="hidden" name={name} value={value} />),
    )}
  </>
)

interface SearchProps {
  action: string
  label: string
  placeholder?: string
  value?: string
}

/** A large box that sends `q`. Its children are further fields. */
export const SearchForm: FC<PropsWithChildren<SearchProps>> = ({ action, label, placeholder, value, children }) => (
  <search aria-label={label}>
    <form action={action}>
      <div class="search">
        <input type="search" name="q" value={value} aria-label={label} placeholder={placeholder ?? label} />
        <button type="submit" class="primary">
          {useWords().search}
        </button>
      </div>
      {children}
    </form>
  </search>
)
