export const datasetUrl = (baseUrl: string, name: string): string => `${baseUrl}/datasets/${name}`

export const resourceUrl = (baseUrl: string, id: string, version: number): string =>
  `${baseUrl}/resources/${id}?version=${version}`

export const downloadUrl = (baseUrl: string, id: string, version: number): string =>
  `${baseUrl}/api/v1/resources/${id}/download?version=${version}`
