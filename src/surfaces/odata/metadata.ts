import { ROW_TYPE } from '../../catalog/tables/identifiers.ts'
import { xmlText } from '../xml-text.ts'
import type { Feed, Property } from './feed.ts'

const VOCABULARIES = 'https://oasis-tcs.github.io/odata-vocabularies/vocabularies'

const description = (text: string): string => `<Annotation Term="Core.Description" String="${xmlText(text)}"/>`

const reference = (alias: string): string => `<edmx:Reference Uri="${VOCABULARIES}/Org.OData.${alias}.V1.xml">
    <edmx:Include Namespace="Org.OData.${alias}.V1" Alias="${alias}"/>
  </edmx:Reference>`

const cannot = (term: string, ability: string): string =>
  `<Annotation Term="Capabilities.${term}"><Record><PropertyValue Property="${ability}" Bool="false"/></Record></Annotation>`

export function metadataDocument({ title, properties, key }: Feed): string {
  // Only the key is declared never null: a later version may leave any other cell empty under a saved report.
  const property = (each: Property): string =>
    `<Property Name="${each.name}" ${each.type.attributes}${key.includes(each) ? ' Nullable="false"' : ''}>${description(each.label)}</Property>`
  return `<?xml version="1.0" encoding="utf-8"?>
<edmx:Edmx Version="4.0" xmlns:edmx="http://docs.oasis-open.org/odata/ns/edmx">
  ${reference('Core')}
  ${reference('Capabilities')}
  <edmx:DataServices>
    <Schema Namespace="Daicho" xmlns="http://docs.oasis-open.org/odata/ns/edm">
      <EntityType Name="${ROW_TYPE}">
        <Key>${key.map(({ name }) => `<PropertyRef Name="${name}"/>`).join('')}</Key>
        ${properties.map(property).join('\n        ')}
      </EntityType>
      <EntityContainer Name="Table">
        <EntitySet Name="Rows" EntityType="Daicho.${ROW_TYPE}">
          ${description(title)}
          ${cannot('InsertRestrictions', 'Insertable')}
          ${cannot('UpdateRestrictions', 'Updatable')}
          ${cannot('DeleteRestrictions', 'Deletable')}
          ${cannot('SearchRestrictions', 'Searchable')}
          ${cannot('ExpandRestrictions', 'Expandable')}
        </EntitySet>
        <Annotation Term="Capabilities.BatchSupported" Bool="false"/>
      </EntityContainer>
    </Schema>
  </edmx:DataServices>
</edmx:Edmx>
`
}

export function serviceDocument({ root }: Feed): string {
  return JSON.stringify({
    '@odata.context': `${root}/$metadata`,
    value: [{ name: 'Rows', kind: 'EntitySet', url: 'Rows' }],
  })
}
