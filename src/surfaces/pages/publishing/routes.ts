import { Hono } from 'hono'
import { NotFound } from '../../../../generated/problems.ts'
import type { Env } from '../../../http/env.ts'
import { addFileRoutes } from '../catalog/resource/files.tsx'
import { accountPage } from './account.tsx'
import { detailsPage } from './dataset/details.tsx'
import { filesPage } from './dataset/files.tsx'
import { datasetsPage } from './dataset/list.tsx'
import { fileDetailsPage } from './file/details-page.tsx'
import { readingPage } from './file/reading-page.tsx'
import { addUploadRoutes } from './file/uploads.ts'
import { addFormPage, type FormPage } from './form-page.tsx'
import { organizationPage, organizationsPage } from './organizations.tsx'
import { door } from './sign-in/door.tsx'
import { setPasswordPage, signInPage } from './sign-in/pages.tsx'

const PAGES: Record<string, FormPage> = {
  '/sign-in': signInPage,
  '/set-password': setPasswordPage,
  '/publish': datasetsPage,
  '/publish/datasets/:name': filesPage,
  '/publish/datasets/:name/details': detailsPage,
  '/publish/resources/:id': readingPage,
  '/publish/resources/:id/details': fileDetailsPage,
  '/publish/organizations': organizationsPage,
  '/publish/organizations/:name': organizationPage,
  '/publish/account': accountPage,
}

export function publishingPages(): Hono<Env> {
  const app = new Hono<Env>()
  app.use('/publish/*', door, async (c, next) => {
    if (c.req.url.includes('%00')) throw new NotFound('No name holds a NUL.')
    await next()
  })
  for (const [pattern, page] of Object.entries(PAGES)) addFormPage(app, pattern, page)
  addUploadRoutes(app)
  addFileRoutes(app)
  return app
}
