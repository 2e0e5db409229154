import type { FC } from 'hono/jsx'
import type { Job } from '../../../../../generated/types.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { Bytes, Notice } from '../../components/index.ts'
import { defineWords } from '../../words.ts'
import { Action, type FormPage } from '../form-page.tsx'

const useWords = defineWords({
  en: {
    drop: 'Drop files here, or choose them',
    dropOne: 'Drop a new version here, or choose it',
    hint: 'CSV, Excel, PDF, Word and more. A file with the name of another becomes its next version.',
    limit: 'Up to',
    needsScript: 'Uploading needs JavaScript.',
    tooLarge: 'The file is over this site’s limit.',
    lost: 'The file could not be sent. Check the connection, and try again.',
    queued: 'Waiting to be read',
    stages: { reading: 'Reading', indexing: 'Indexing' } as Record<string, string>,
    working: 'Working',
    failed: 'The file could not be read.',
    retry: 'Try again',
  },
  ja: {
    drop: 'ここにファイルをドロップするか、クリックして選択',
    dropOne: '新しい版をドロップするか、クリックして選択',
    hint: 'CSV、Excel、PDF、Word など。同じ名前のファイルは新しい版になります。',
    limit: '上限',
    needsScript: 'アップロードには JavaScript が必要です。',
    tooLarge: 'ファイルがこのサイトの上限を超えています。',
    lost: 'ファイルを送信できませんでした。接続を確かめて、もう一度お試しください。',
    queued: '読み取り待ち',
    stages: { reading: '読み取り中', indexing: '索引を作成中' },
    working: '処理中',
    failed: 'ファイルを読み取れませんでした。',
    retry: '再試行',
  },
})

/** publishing.browser.ts posts each file to `to`, with its name and folders in the query. */
export const DropZone: FC<{ to: string; limit: number; single?: boolean }> = ({ to, limit, single }) => {
  const t = useWords()
  return (
    <div class="stack">
      <label class="drop needs-script">
        <strong>{single ? t.dropOne : t.drop}</strong>
        <small>
          {!single && t.hint} {t.limit} <Bytes value={limit} />
        </small>
        <input
          type="file"
          class="unseen"
          multiple={!single}
          data-to={to}
          data-limit={limit}
          data-too-large={t.tooLarge}
          data-lost={t.lost}
        />
      </label>
      <noscript>{t.needsScript}</noscript>
      <ul class="plain uploads" aria-live="polite" />
    </div>
  )
}

export const isWorking = (job?: Job | null): boolean => job?.status === 'queued' || job?.status === 'running'

/** The action of the button in `JobState`. */
export const retry: FormPage['actions'][string] = (c, { text }) =>
  invoke('retryJob', { id: text('job') }, c.var.context)

/** A page that has `data-working` in its `#live` part keeps that part fresh. */
export const JobState: FC<{ job?: Job | null }> = ({ job }) => {
  const t = useWords()
  if (job && isWorking(job)) {
    const label = job.status === 'queued' ? t.queued : (t.stages[job.progress?.stage ?? ''] ?? t.working)
    return (
      <p class="details working" data-working="">
        <progress aria-label={label} /> {label}
      </p>
    )
  }
  if (job?.status !== 'failed')
    return job?.message ? (
      <p class="details" lang="en">
        {job.message}
      </p>
    ) : null
  return (
    <Notice tone="danger">
      <div class="stack">
        <p>
          <strong>{t.failed}</strong>{' '}
          <span lang="en" class="message">
            {job.message}
          </span>
        </p>
        <Action do="retry" values={{ job: job.id }}>
          {t.retry}
        </Action>
      </div>
    </Notice>
  )
}
