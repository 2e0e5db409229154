// Written by `npm run generate` from spec/. Do not edit.
export interface paths {
    "/api/v1/catalog": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Describe the catalog as a whole. */
        get: operations["getCatalog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/datasets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search or list datasets.
         * @description A dataset matches when it holds every word: any substring of Japanese text, or any form of an English word. Where none does, those that hold fewer are returned, each with the words that it lacks. Without `q`, the most recently updated come first.
         */
        get: operations["searchDatasets"];
        put?: never;
        /** Make a dataset, as a draft. */
        post: operations["createDataset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/datasets/{nameOrId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a dataset with its files. */
        get: operations["getDataset"];
        put?: never;
        post?: never;
        /** Delete a dataset. It can be reinstated until it is purged. */
        delete: operations["deleteDataset"];
        options?: never;
        head?: never;
        /**
         * Change a dataset, or publish it.
         * @description What is left out stays as it is. Moving it to another organization takes an admin of this one who is an editor of that one.
         */
        patch: operations["updateDataset"];
        trace?: never;
    };
    "/api/v1/resources/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a file's metadata. */
        get: operations["getResource"];
        put?: never;
        post?: never;
        /** Delete a resource. It can be reinstated until it is purged. */
        delete: operations["deleteResource"];
        options?: never;
        head?: never;
        /**
         * Change a resource, move it to another section, or correct how it is read.
         * @description What is left out stays as it is. New `overrides` or a new `format` start a job that reads the current version again.
         */
        patch: operations["updateResource"];
        trace?: never;
    };
    "/api/v1/resources/{id}/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a file, byte for byte as it was published. */
        get: operations["downloadResource"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a file's versions. */
        get: operations["listVersions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List organizations. */
        get: operations["listOrganizations"];
        put?: never;
        /** Make an organization. */
        post: operations["createOrganization"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List groups (categories). */
        get: operations["listGroups"];
        put?: never;
        /** Make a group. */
        post: operations["createGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List tags. */
        get: operations["listTags"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/licenses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the licences in use. */
        get: operations["listLicenses"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/schema": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a table's columns, types and statistics.
         * @description A file that holds no table answers with `queryable: false` and the reason.
         */
        get: operations["getResourceSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run SQL over a table.
         * @description The table is named `data`. A statement may run for 15 seconds, and reaches no file, network or other caller's state.
         */
        post: operations["queryResource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run SQL over several tables.
         * @description Each table gets an alias, is checked for access, and is cited with its version. The limits are those of a query over one table.
         */
        post: operations["queryResources"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/rows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Filter, sort and page through a table without SQL.
         * @description Rows come in the file's order unless they are sorted.
         */
        get: operations["getResourceRows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a table as CSV, JSON or Parquet.
         * @description It streams every row that matches. The CSV opens as it is in Japanese Excel, and no cell of it is a formula.
         */
        get: operations["exportResource"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/document-outline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a document's outline.
         * @description Its headings with the pages or slides that each spans, or a workbook's sheets with their rows, and the pages that cannot be read.
         */
        get: operations["getDocumentOutline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/document-section": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a document's text by page or heading.
         * @description The file's own text; no model is called. A long section is cut, at a line break where it can be, and following the cursors gives all of it, once.
         */
        get: operations["getDocumentSection"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/passages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find passages in documents.
         * @description Documents are found as a dataset search finds them, and then the passages inside them by words. Tables such as CSV are not searched.
         */
        get: operations["searchPassages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search passages, files and datasets at once.
         * @description One list of things to fetch and cite, in the shape that ChatGPT's connectors expect.
         */
        get: operations["searchCitable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/fetch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a search result as text.
         * @description A document's text, a table's first rows or a dataset's description, in the shape that ChatGPT's connectors expect.
         */
        get: operations["fetchCitable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/details": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a resource's own fields.
         * @description It answers whether or not a file is stored, and has the `etag` for a change.
         */
        get: operations["describeResource"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/diff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Compare two versions of a table.
         * @description Rows are matched by their key, and compared on the columns that both versions have. With no key, a changed row counts as one removed and one added.
         */
        get: operations["diffVersions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the newest versions of files.
         * @description `/feed.xml` is the same as an Atom feed.
         */
        get: operations["listChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/managed-datasets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the datasets that the caller can edit, drafts and deleted ones too. */
        get: operations["listManagedDatasets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/datasets/{nameOrId}/reinstate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back a deleted dataset, as it was. */
        post: operations["reinstateDataset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/datasets/{nameOrId}/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erase a dataset with all its files.
         * @description It must be deleted first. This cannot be undone.
         */
        post: operations["purgeDataset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/datasets/{nameOrId}/deleted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a dataset's deleted resources and versions. */
        get: operations["listDeleted"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/datasets/{nameOrId}/order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Put a dataset's resources in order. */
        put: operations["orderResources"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/datasets/{nameOrId}/resources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a link, or a resource whose file is to follow. */
        post: operations["createResource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/datasets/{nameOrId}/files/{fileName}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Upload a file: a new resource, or the next version of the one at that path.
         * @description The reply comes once the file is safely stored. A job then reads it, and until that ends the previous version keeps answering.
         */
        put: operations["uploadFile"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Upload the next version of a resource.
         * @description The reply comes once the file is safely stored. A job then reads it, and until that ends the previous version keeps answering.
         */
        put: operations["replaceFile"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/reinstate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back a deleted resource. */
        post: operations["reinstateResource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erase a resource with all its versions.
         * @description It must be deleted first. This cannot be undone.
         */
        post: operations["purgeResource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/versions/{version}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete one version. The newest that is left answers. */
        delete: operations["deleteVersion"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/versions/{version}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an earlier version's file the next version. */
        post: operations["restoreVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/versions/{version}/reinstate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back a deleted version. */
        post: operations["reinstateVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/resources/{id}/versions/{version}/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erase one version.
         * @description It must be deleted first. This cannot be undone.
         */
        post: operations["purgeVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/jobs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the jobs of the datasets that the caller can edit. */
        get: operations["listJobs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/jobs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See how a job is going. */
        get: operations["getJob"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/jobs/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try a failed job again, with the overrides that its resource has now. */
        post: operations["retryJob"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/jobs/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up a job that is waiting or has failed, and drop its file. */
        post: operations["cancelJob"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an organization. */
        get: operations["getOrganization"];
        put?: never;
        post?: never;
        /**
         * Delete an organization. It can be reinstated until it is purged.
         * @description Its datasets must be deleted or moved first. Its members lose their roles.
         */
        delete: operations["deleteOrganization"];
        options?: never;
        head?: never;
        /** Change an organization. */
        patch: operations["updateOrganization"];
        trace?: never;
    };
    "/api/v1/organizations/{name}/reinstate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back a deleted organization, with its members. */
        post: operations["reinstateOrganization"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{name}/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erase an organization, which frees its name.
         * @description It must be deleted first, and its datasets purged.
         */
        post: operations["purgeOrganization"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a group. */
        get: operations["getGroup"];
        put?: never;
        post?: never;
        /**
         * Delete a group. It can be reinstated until it is purged.
         * @description Its datasets stay, outside the group.
         */
        delete: operations["deleteGroup"];
        options?: never;
        head?: never;
        /** Change a group. */
        patch: operations["updateGroup"];
        trace?: never;
    };
    "/api/v1/groups/{name}/reinstate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back a deleted group, with its datasets. */
        post: operations["reinstateGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/{name}/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erase a group, which frees its name.
         * @description It must be deleted first.
         */
        post: operations["purgeGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{name}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List an organization's members. */
        get: operations["listMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organizations/{name}/members/{user}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Add a member, or change their role. A new name makes a user. */
        put: operations["setMember"];
        post?: never;
        /** Remove a member. */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say who the caller is, and their roles. */
        get: operations["getViewer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's tokens, or for a sysadmin everyone's. */
        get: operations["listTokens"];
        put?: never;
        /**
         * Make a token. It is shown only this once.
         * @description A token cannot make one that outlasts itself.
         */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a token, with effect at once. */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        /** Change a token's label, or when it expires. */
        patch: operations["updateToken"];
        trace?: never;
    };
    "/api/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List who changed what.
         * @description An admin sees the changes in their organizations, and a sysadmin all.
         */
        get: operations["listAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/japan/api/v1/assets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search buildings.
         * @description Twenty a page. `lacking` counts the buildings that a filter could not judge.
         */
        get: operations["searchAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/japan/api/v1/assets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a building, with the source of every value.
         * @description A merged ID answers with the survivor's page.
         */
        get: operations["getAsset"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/japan/api/v1/assets/{id}/sources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the records joined into a building. */
        get: operations["getAssetSources"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/japan/api/v1/owners/{name}/assets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a public owner's buildings.
         * @description A thousand a page.
         */
        get: operations["getOwnerPortfolio"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/japan/api/v1/areas": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the prefectures that have buildings. */
        get: operations["listPrefectures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/japan/api/v1/areas/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a prefecture, with its municipalities. */
        get: operations["getPrefecture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/japan/api/v1/areas/{slug}/{ward}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a municipality, with its towns. */
        get: operations["getWard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/japan/api/v1/areas/{slug}/{ward}/{machiAza}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a town, with its buildings. */
        get: operations["getMachiAza"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * @description A member reads private datasets, an editor writes, and an admin manages members and purges.
         * @enum {string}
         */
        Role: "member" | "editor" | "admin";
        /** @description An organization or a group. */
        CollectionDetails: components["schemas"]["Collection"] & {
            /** Format: uuid */
            id: string;
            extras: components["schemas"]["Extras"];
            etag: components["schemas"]["ETag"];
        };
        /** @description Its name is made from its title by default. */
        NewCollection: {
            name?: components["schemas"]["Slug"];
            title: components["schemas"]["Title"];
            description?: components["schemas"]["Text"];
            extras?: components["schemas"]["Extras"];
        };
        CollectionUpdate: {
            title?: components["schemas"]["Title"];
            description?: components["schemas"]["Text"];
            extras?: components["schemas"]["Extras"];
        };
        Member: {
            user: string;
            role: components["schemas"]["Role"];
        };
        MemberList: {
            items: components["schemas"]["Member"][];
            /** @description How many there are on all pages. */
            total: number;
        };
        MemberUpdate: {
            role: components["schemas"]["Role"];
            /** @description Add the user even if the name is already someone's. Otherwise that gets 409, since all organizations share the names and any admin can take a free one. */
            allowExisting?: boolean;
        };
        Viewer: {
            user: string | null;
            sysadmin: boolean;
            /** @description For a sysadmin, every organization, as its admin. */
            organizations: {
                name: string;
                title: string;
                role: components["schemas"]["Role"];
            }[];
            /** @description The largest file that can be uploaded. */
            uploadBytes: number;
        };
        Token: {
            /** Format: uuid */
            id: string;
            user: string;
            label: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string | null;
        };
        /** @description Newest first. */
        TokenList: {
            items: components["schemas"]["Token"][];
            /** @description How many there are on all pages. */
            total: number;
        };
        IssuedToken: components["schemas"]["Token"] & {
            /** @description Send it as `Authorization: Bearer`. */
            token: string;
        };
        NewToken: {
            /** @description Whose it is. Only a sysadmin can name someone else. */
            user?: string;
            /** @description What it is for. */
            label?: string;
            /**
             * Format: date-time
             * @description When it stops working. Null for never.
             */
            expiresAt?: string | null;
        };
        TokenUpdate: {
            /** @description What it is for. */
            label?: string;
            /**
             * Format: date-time
             * @description When it stops working. Null for never.
             */
            expiresAt?: string | null;
        };
        AuditEntry: {
            /** Format: date-time */
            at: string;
            /** @description Null for the command line. */
            user: string | null;
            tokenId: string | null;
            /** @enum {string} */
            subject: "organization" | "group" | "member" | "user" | "token" | "dataset" | "resource" | "version" | "job";
            /** @enum {string} */
            action: "create" | "update" | "delete" | "reinstate" | "purge";
            /** @description The name of the subject, or a resource's path. Null once it is purged. */
            name: string | null;
            organization: string | null;
            datasetId: string | null;
            resourceId: string | null;
            version: number | null;
            /** @description Each field that changed. */
            changes: {
                [key: string]: {
                    from: unknown;
                    to: unknown;
                };
            };
        };
        /** @description Newest first. */
        AuditList: {
            items: components["schemas"]["AuditEntry"][];
            /** @description How many there are on all pages. */
            total: number;
        };
        /** @description An organization or a group. */
        Label: {
            /** @description Its slug. */
            name: string;
            title: string;
        };
        License: {
            /** @description An SPDX or Open Definition identifier where there is one. */
            id: string;
            title: string;
            url: string | null;
        };
        /** @description Where the data comes from. */
        Credit: {
            title: string;
            url: string | null;
        };
        /** @description A file of a dataset. */
        ResourceSummary: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Its path in the dataset. */
            path: string;
            description: string;
            /** @description The sections that it is in, outermost first. */
            section: string[];
            /** @description Such as CSV or PDF. */
            format: string;
            /** @description Where the file is published, if it is linked. */
            url: string | null;
            link?: components["schemas"]["LinkHealth"];
            /** @description In bytes. Null while no file is stored. */
            size: number | null;
            /** @description Null while no file is stored. */
            version: number | null;
            /** @description Whether it holds a table for SQL. */
            queryable: boolean;
            /**
             * Format: date-time
             * @description When this version was added.
             */
            updatedAt: string;
        };
        /** @description One version of a file, with where to get it. For a resource with no stored file, such as a link, `sha256`, `downloadUrl` and `source` are null. */
        Resource: components["schemas"]["ResourceSummary"] & {
            /** @description The dataset's name (slug). */
            dataset: string;
            /** @description The hash of the file's bytes. */
            sha256: string | null;
            /** Format: uri */
            downloadUrl: string | null;
            /** @description Its tables: one, or one a sheet. */
            tables: {
                name: string;
                rowCount: number;
            }[];
            /** @description Why no table could be read from a workbook. */
            tableProblem: string | null;
            /** @description Null for a format that is not read as a document. */
            document: components["schemas"]["DocumentSummary"] | null;
            /** @description Null on a site that has no model to write descriptions. */
            aiDescription: components["schemas"]["AiDescription"] | null;
            source: components["schemas"]["Source"] | null;
        };
        Version: {
            version: number;
            format: string;
            /** @description In bytes. */
            size: number;
            sha256: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: uri */
            downloadUrl: string;
        };
        /** @description Newest first. */
        VersionList: {
            items: components["schemas"]["Version"][];
            /** @description How many there are on all pages. */
            total: number;
        };
        Dataset: {
            /** Format: uuid */
            id: string;
            /** @description Its slug. */
            name: string;
            title: string;
            description: string;
            private: boolean;
            /** @description A draft is seen only by those who may edit it. */
            draft: boolean;
            organization: components["schemas"]["Label"] | null;
            groups: components["schemas"]["Label"][];
            tags: string[];
            license: components["schemas"]["License"] | null;
            homepage: string | null;
            credits: components["schemas"]["Credit"][];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: uri */
            url: string;
            extras: components["schemas"]["Extras"];
            etag: components["schemas"]["ETag"];
            /** @description In order, section by section. */
            resources: components["schemas"]["ResourceSummary"][];
        };
        MatchedFile: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Where the words are: in its name or description, in its contents or in its AI-written description. Or it matched by a synonym of a word that it does not hold, or by meaning alone. */
            matchedIn: ("name" | "contents" | "summary" | "synonym" | "meaning")[];
            /** @description For a match by meaning, from 0 to 1. */
            similarity?: number;
            /** @description For a match by synonym, what it holds in place of the query's words. */
            synonyms?: components["schemas"]["SynonymMatch"][];
        };
        DatasetHit: {
            /** Format: uuid */
            id: string;
            /** @description Its slug. */
            name: string;
            title: string;
            /** @description The first 200 characters. */
            description: string;
            private: boolean;
            organization: components["schemas"]["Label"] | null;
            formats: string[];
            resourceCount: number;
            /** Format: date-time */
            updatedAt: string;
            /** Format: uri */
            url: string;
            /** @description The five files that match best. */
            matchedFiles: components["schemas"]["MatchedFile"][];
            /** @description How many others match. */
            moreMatchedFiles: number;
            /** @description The words of the query that it does not hold. */
            lacks: string[];
            /** @description What it holds in place of words that it lacks. */
            synonyms: components["schemas"]["SynonymMatch"][];
            /** @description How near it or its nearest file is to the query in meaning, from 0 to 1, where that is above the site's floor. */
            similarity?: number;
        };
        FacetCount: {
            /** @description What to filter by. */
            name: string;
            title: string;
            /** @description How many of the results have it. */
            count: number;
        };
        /** @description The 50 most frequent values of each kind, over all pages of the results. */
        Facets: {
            organization: components["schemas"]["FacetCount"][];
            group: components["schemas"]["FacetCount"][];
            tag: components["schemas"]["FacetCount"][];
            format: components["schemas"]["FacetCount"][];
            license: components["schemas"]["FacetCount"][];
        };
        DatasetSearch: {
            items: components["schemas"]["DatasetHit"][];
            /** @description How many there are on all pages. */
            total: number;
            /** @description True when no dataset holds every word, and these hold fewer. */
            partial: boolean;
            /** @description The words of `q`, as they were searched for. */
            words?: string[];
            facets?: components["schemas"]["Facets"];
            /** @description What to know about how the search was made. */
            warnings: string[];
        };
        /** @description An organization or a group. */
        Collection: {
            /** @description Its slug. */
            name: string;
            title: string;
            description: string;
            /** @description How many of its datasets the caller can see. */
            datasetCount: number;
        };
        CollectionList: {
            items: components["schemas"]["Collection"][];
            /** @description How many there are on all pages. */
            total: number;
        };
        Tag: {
            name: string;
            /** @description How many datasets that the caller can see have it. */
            datasetCount: number;
        };
        /** @description Most used first. */
        TagList: {
            items: components["schemas"]["Tag"][];
            /** @description How many there are on all pages. */
            total: number;
        };
        LicenseList: {
            items: components["schemas"]["License"][];
            /** @description How many there are on all pages. */
            total: number;
        };
        CatalogSummary: {
            /** @description How many datasets the caller can see. */
            datasetCount: number;
            /**
             * @description The language to search in, judged from the titles of the 50 public datasets updated last. Only Japanese and Korean are named.
             * @enum {string|null}
             */
            language: "ja" | "ko" | null;
        };
        /** @description What went wrong. Every error has this body. */
        ApiProblem: {
            /** @description The HTTP status. */
            status: number;
            /** @description The status's name. */
            title: string;
            /** @description What was wrong, and what to do. */
            detail: string;
        };
        /** @description What to cite: one version of one file. */
        Source: {
            /** Format: uuid */
            resourceId: string;
            resourceName: string;
            /** @description The dataset's name (slug). */
            dataset: string;
            datasetTitle: string;
            /** @description Such as CSV or PDF. */
            format: string;
            /** @description The version that the answer is from. */
            version: number;
            /** @description The file's newest version. */
            currentVersion: number;
            /**
             * Format: uri
             * @description The resource's address, pinned to this version.
             */
            url: string;
            /**
             * Format: uri
             * @description Downloads this version of the file.
             */
            fileUrl: string;
        };
        /** @description A description of a file that an AI model wrote, or why there is none. It may be wrong: cite the file, not this. */
        AiDescription: {
            text: string | null;
            /** @description The model that wrote it. */
            model: string | null;
            /**
             * @description How much of the file it was written from.
             * @example read the column layout and the first 100 of 1200 rows
             */
            coverage: string | null;
            /** @description The version of the file that it describes. */
            version: number | null;
            /** @description True when it describes an earlier version than this one. */
            stale: boolean;
            /** Format: date-time */
            writtenAt: string | null;
            /** @description Why this version has no description of its own. */
            reason: string | null;
        };
        SynonymMatch: {
            /** @description A word of the query. */
            word: string;
            /** @description The synonym that was found instead. */
            synonym: string;
        };
        /** @description The text that was extracted from a file. */
        DocumentSummary: {
            /**
             * @description What a position counts. Null in a document that has no pages, such as a Word file.
             * @enum {string|null}
             */
            unit: "page" | "slide" | "sheet" | null;
            /** @description How many pages, slides or sheets there are. */
            count: number | null;
            /** @description The length of its text. */
            characters: number;
            /** @description How many pages or slides have no text to read. */
            unreadableCount: number;
            /** @description Why it has no text, if it has none. */
            problem: string | null;
        };
        /** @description Rows of a sheet, by the numbers that the workbook shows. Both ends are included. */
        RowSpan: {
            from: number;
            to: number;
        };
        /** @description A heading, or a sheet of a workbook. */
        OutlineHeading: {
            /** @description Cut at 120 characters. */
            title: string;
            /** @description From 1. */
            level: number;
            /** @description The first page, slide or sheet that it spans. */
            from: number | null;
            /** @description The last. */
            to: number | null;
            rows?: components["schemas"]["RowSpan"];
        };
        /** @description A document's headings and pages. A long one is cut at about 12,000 characters. */
        DocumentOutline: {
            source: components["schemas"]["Source"];
            /**
             * @description What a position counts. Null in a document that has no pages, such as a Word file.
             * @enum {string|null}
             */
            unit: "page" | "slide" | "sheet" | null;
            /** @description How many pages, slides or sheets there are. */
            count: number | null;
            headings: components["schemas"]["OutlineHeading"][];
            /** @description The pages or slides with no text to read, such as scans. */
            unreadable: number[];
            /** @description The pages with some characters that their font does not map. */
            partlyUnreadable: {
                position: number;
                /** @description How many were left out of its text. */
                characters: number;
            }[];
            /** @description How many entries of each list were cut. Give `from` and `to` to see them. */
            omitted: {
                headings: number;
                unreadable: number;
                partlyUnreadable: number;
            };
            /** @description What to know about this reply, such as why it is empty. */
            notes: string[];
        };
        /** @description Text from one page, slide or sheet, under one heading. */
        TextBlock: {
            /** @description The page, slide or sheet, from 1. Null in a document that has none. */
            position: number | null;
            /** @description The page number as printed, where it differs. */
            label?: string;
            /** @description The sheet's name. */
            sheet?: string;
            rows?: components["schemas"]["RowSpan"];
            /** @description The headings that it is under, outermost first. */
            headings: string[];
            /** @description A table's row is a line, with tabs between its cells. Empty for a page with no text to read. */
            text: string;
            /** @description How many characters of its page could not be read, and are not in the text. */
            leftOut?: number;
        };
        /** @description A stretch of a document's text. */
        DocumentSection: {
            source: components["schemas"]["Source"];
            /**
             * @description What a position counts. Null in a document that has no pages, such as a Word file.
             * @enum {string|null}
             */
            unit: "page" | "slide" | "sheet" | null;
            /** @description How many pages, slides or sheets there are. */
            count: number | null;
            blocks: components["schemas"]["TextBlock"][];
            /** @description Reads on from here. Null at the end of the section. */
            cursor: string | null;
            /** @description What to know about this reply, such as why it is empty. */
            notes: string[];
        };
        /** @description A passage that matches a query. */
        PassageHit: components["schemas"]["TextBlock"] & {
            source: components["schemas"]["Source"];
            /**
             * @description What a position counts. Null in a document that has no pages, such as a Word file.
             * @enum {string|null}
             */
            unit: "page" | "slide" | "sheet" | null;
            /** @description The words of the query that it holds, or the synonyms that it holds in their place. */
            matched: string[];
            /** @description Whether the text was cut to fit `max_chars`. */
            truncated: boolean;
            /** @description Reads the document's section from this passage's page or, in a workbook or a document without pages, from the passage. */
            cursor: string;
        };
        PassageSearch: {
            /** @description Best first. The `fileUrl` of a PDF ends in `#page=N`. */
            items: components["schemas"]["PassageHit"][];
            /** @description Whether more passages matched than were returned. */
            more: boolean;
            /** @description True when no dataset holds every word, and the documents were found by fewer. */
            partial: boolean;
            /** @description What to know about how the search was made. */
            warnings: string[];
        };
        CitableResults: {
            results: {
                /** @description What to fetch. */
                id: string;
                title: string;
                /**
                 * Format: uri
                 * @description What to cite.
                 */
                url: string;
                /** @description The passage that matched, or a description. */
                text: string;
            }[];
            /** @description What to know about how the search was made. */
            warnings: string[];
        };
        CitableText: {
            id: string;
            title: string;
            text: string;
            /**
             * Format: uri
             * @description What to cite.
             */
            url: string;
            metadata: {
                /** @description The dataset's name (slug). */
                dataset: string;
                format?: string;
                version?: number;
                /** @description The ID to fetch for the text that follows, where it was cut. */
                next?: string;
            };
        };
        /** @description How a resource's URL answered when it was last tried. It is left out until the operator has asked for that. */
        LinkHealth: {
            /**
             * @description `refused` where this site would not ask for it or take it, as with a private address.
             * @enum {string}
             */
            status: "ok" | "broken" | "refused";
            /** @description Null where no server answered. */
            httpStatus: number | null;
            /** @description What went wrong. */
            message: string | null;
            /** Format: date-time */
            checkedAt: string;
            /**
             * Format: date-time
             * @description When it was last `ok`.
             */
            workedAt: string | null;
        };
        /** @description Any other fields, kept as they are given. */
        Extras: {
            [key: string]: unknown;
        };
        /** @description Changes whenever it does. Send it as If-Match with a change. */
        ETag: string;
        /** @description How far a running job has come. */
        Progress: {
            /** @description Such as reading or indexing. */
            stage: string;
            done?: number;
            total?: number;
        };
        /** @description A name for URLs, in a-z, digits, - and _. */
        Slug: string;
        /** @description Some text that is not blank. */
        Title: string;
        Text: string;
        /**
         * Format: uri
         * @description An http or https URL.
         */
        WebAddress: string;
        /** @description A licence. The title and URL count only when the site does not know the ID yet. */
        LicenseChoice: {
            id: components["schemas"]["Title"];
            title?: components["schemas"]["Title"];
            url?: components["schemas"]["WebAddress"] | null;
        };
        /** @description Where the data comes from. */
        CreditChoice: {
            title: components["schemas"]["Title"];
            url?: components["schemas"]["WebAddress"] | null;
        };
        /** @description Its name is made from its title by default. Only a sysadmin may leave out the organization. */
        NewDataset: {
            name?: components["schemas"]["Slug"];
            title: components["schemas"]["Title"];
            /** @description The name (slug) of the organization that publishes it. */
            organization?: string;
            description?: components["schemas"]["Text"];
            /** @description Whether it is for its organization's members alone. */
            private?: boolean;
            license?: components["schemas"]["LicenseChoice"] | null;
            homepage?: components["schemas"]["WebAddress"] | null;
            credits?: components["schemas"]["CreditChoice"][];
            tags?: string[];
            /** @description The names (slugs) of groups. Only a sysadmin can name a new one. */
            groups?: string[];
            extras?: components["schemas"]["Extras"];
            /** @description A hash of where its files come from, by which listManagedDatasets finds it again. It is never served. */
            importKey?: string;
        };
        DatasetUpdate: {
            name?: components["schemas"]["Slug"];
            title?: components["schemas"]["Title"];
            /** @description The name (slug) of the organization that publishes it. */
            organization?: string;
            description?: components["schemas"]["Text"];
            /** @description Whether it is for its organization's members alone. */
            private?: boolean;
            license?: components["schemas"]["LicenseChoice"] | null;
            homepage?: components["schemas"]["WebAddress"] | null;
            credits?: components["schemas"]["CreditChoice"][];
            tags?: string[];
            /** @description The names (slugs) of groups. Only a sysadmin can name a new one. */
            groups?: string[];
            extras?: components["schemas"]["Extras"];
            /** @description False publishes it, and true takes it back to a draft. */
            draft?: boolean;
            /** @description For an import: a hash of the datapackage.json that it has applied, and need not apply again. */
            packageHash?: string;
        };
        ManagedDataset: {
            /** Format: uuid */
            id: string;
            name: string;
            title: string;
            /** @enum {string} */
            state: "draft" | "published" | "deleted";
            /** @description As it was last given to updateDataset. */
            packageHash: string | null;
            private: boolean;
            organization: components["schemas"]["Label"] | null;
            /** Format: date-time */
            updatedAt: string;
        };
        /** @description Last updated first. */
        ManagedDatasetList: {
            items: components["schemas"]["ManagedDataset"][];
            /** @description How many there are on all pages. */
            total: number;
        };
        Deleted: {
            /** Format: uuid */
            resourceId: string;
            path: string;
            /** @description Null when the whole resource is deleted. */
            version: number | null;
        };
        DeletedList: {
            items: components["schemas"]["Deleted"][];
            /** @description How many there are on all pages. */
            total: number;
        };
        ResourceOrder: {
            /** @description These come first, in this order, and the others follow by their paths. */
            resources: string[];
        };
        NewResource: {
            /** @description Its path in the dataset. Its folders are its sections: `2026/April/prices.csv`. */
            path: string;
            /** @description Its file name by default. */
            name?: components["schemas"]["Title"];
            description?: components["schemas"]["Text"];
            /** @description Where the file is published, if it is linked. */
            url?: components["schemas"]["WebAddress"] | null;
            /** @description How to read its file, as an extension such as csv. Null leaves that to its path. */
            format?: string | null;
            /** @description All its corrections, in place of those that it has. */
            overrides?: components["schemas"]["TableOverrides"];
            extras?: components["schemas"]["Extras"];
        };
        ResourceUpdate: {
            /** @description Its path in the dataset. Its folders are its sections: `2026/April/prices.csv`. */
            path?: string;
            /** @description Its file name by default. */
            name?: components["schemas"]["Title"];
            description?: components["schemas"]["Text"];
            /** @description Where the file is published, if it is linked. */
            url?: components["schemas"]["WebAddress"] | null;
            /** @description How to read its file, as an extension such as csv. Null leaves that to its path. */
            format?: string | null;
            /** @description All its corrections, in place of those that it has. */
            overrides?: components["schemas"]["TableOverrides"];
            extras?: components["schemas"]["Extras"];
            /** @description Whether an import makes the change. Imports then know the file by its new path, and by no earlier one. */
            imported?: boolean;
        };
        /** @description What a resource says of itself. */
        ResourceDetails: components["schemas"]["ResourceSummary"] & {
            /** @description The dataset's name (slug). */
            dataset: string;
            /** @description The hash of its current version. */
            sha256: string | null;
            overrides: components["schemas"]["TableOverrides"];
            extras: components["schemas"]["Extras"];
            etag: components["schemas"]["ETag"];
            /** @description Its latest job, for those who can edit it. */
            job: components["schemas"]["Job"] | null;
            /** @description For those who can edit it: the path that an import from another machine gave it, if it has been moved since. */
            movedFrom?: string;
        };
        /** @description Work that goes on after the reply, and survives a restart. */
        Job: {
            /** Format: uuid */
            id: string;
            /** @description Such as version, reread or purge. */
            kind: string;
            /** @enum {string} */
            status: "queued" | "running" | "done" | "failed" | "cancelled";
            progress: components["schemas"]["Progress"] | null;
            /** @description Why it failed, or what to know of its result. */
            message: string | null;
            attempts: number;
            /** @description The dataset's name (slug). */
            dataset: string | null;
            resourceId: string | null;
            /** @description The version that it made. */
            version: number | null;
            /** @description Who asked for it. */
            user: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        /** @description Newest first. */
        JobList: {
            items: components["schemas"]["Job"][];
            /** @description How many there are on all pages. */
            total: number;
        };
        /**
         * @description A building's permanent ID: its first prefecture's code and eight digits.
         * @example DNK-JP-13-01000000
         */
        AssetId: string;
        /** @description Lower-case letters and digits, joined by hyphens. */
        AreaSlug: string;
        /**
         * @description `institutional` is a school, hospital, museum or the like, from a source with one class for them all.
         * @enum {string}
         */
        BuildingType: "residential" | "office" | "commercial" | "hotel" | "mixed-use" | "government" | "education" | "culture" | "sports" | "medical" | "welfare" | "religious" | "transport" | "industrial" | "agricultural" | "utility" | "institutional";
        /** @enum {string} */
        BuildingStructure: "wood" | "steel" | "light-steel" | "reinforced-concrete" | "steel-reinforced-concrete" | "concrete" | "masonry" | "non-wood" | "mixed";
        /** @enum {string} */
        ShelterHazard: "flood" | "landslide" | "storm-surge" | "earthquake" | "tsunami" | "fire" | "inland-flood" | "volcano";
        FieldValue: string | number;
        /** @description WGS 84. */
        MapLocation: {
            longitude: number;
            latitude: number;
        };
        /** @description GeoJSON: the footprint, or a point where no source has one. */
        BuildingGeometry: {
            /** @enum {string} */
            type: "Point";
            coordinates: number[];
        } | {
            /** @enum {string} */
            type: "Polygon";
            coordinates: number[][][];
        } | {
            /** @enum {string} */
            type: "MultiPolygon";
            coordinates: number[][][][];
        };
        /** @description What sources state. Unknown is null, and no estimate stands here. */
        BuildingFields: {
            name: string | null;
            address: string | null;
            type: components["schemas"]["BuildingType"] | null;
            /** @description Only ever a public body. */
            owner: string | null;
            yearBuilt: number | null;
            floorsAbove: number | null;
            floorsBelow: number | null;
            heightM: number | null;
            structure: components["schemas"]["BuildingStructure"] | null;
            /** @description All floors together. */
            floorAreaM2: number | null;
        };
        AreaName: {
            /** @description The government's code, if known. */
            code: string | null;
            /** @description Null for the town `unknown`. */
            name: string | null;
            slug: string;
        };
        BuildingArea: {
            prefecture: components["schemas"]["AreaName"];
            ward: components["schemas"]["AreaName"];
            machiAza: components["schemas"]["AreaName"];
        };
        /** @description Who said so. */
        FieldProvenance: {
            sourceId: string;
            /** @description The source's own ID for the record. */
            sourceRecordId: string;
            /** @description When the source surveyed or edited the record, as a year or an ISO date, if it says. */
            date: string | null;
            /** Format: date-time */
            importedAt: string;
            /** @description The source's file in the catalog. */
            resourceId: string | null;
            /** @description The catalog version of that file. */
            version: number | null;
        };
        /** @description An entry for each field that has a value. */
        BuildingProvenance: {
            name?: components["schemas"]["FieldProvenance"];
            address?: components["schemas"]["FieldProvenance"];
            type?: components["schemas"]["FieldProvenance"];
            owner?: components["schemas"]["FieldProvenance"];
            yearBuilt?: components["schemas"]["FieldProvenance"];
            floorsAbove?: components["schemas"]["FieldProvenance"];
            floorsBelow?: components["schemas"]["FieldProvenance"];
            heightM?: components["schemas"]["FieldProvenance"];
            structure?: components["schemas"]["FieldProvenance"];
            floorAreaM2?: components["schemas"]["FieldProvenance"];
            geometry?: components["schemas"]["FieldProvenance"];
            machiAza?: components["schemas"]["FieldProvenance"];
        };
        /** @description Sources that disagree by more than rounding or spelling. */
        FieldConflict: {
            /** @enum {string} */
            field: "name" | "address" | "type" | "owner" | "yearBuilt" | "floorsAbove" | "floorsBelow" | "heightM" | "structure" | "floorAreaM2";
            /** @description The published value first. */
            values: {
                value: components["schemas"]["FieldValue"];
                sourceId: string;
                /** @description The source's own ID for the record. */
                sourceRecordId: string;
            }[];
        };
        /** @description A value that no source states. */
        FieldEstimate: {
            /** @enum {string} */
            field: "floorsAbove" | "floorAreaM2" | "location" | "ward" | "machiAza" | "chome";
            value: components["schemas"]["FieldValue"];
            /** @enum {string} */
            method: "floors-from-height" | "footprint-times-floors" | "venue-position" | "nearest-building" | "code-group-majority" | "nearest-town-point";
            inputs: {
                [key: string]: components["schemas"]["FieldValue"];
            };
        };
        /** @description A record joined into a building. */
        BuildingSource: {
            sourceId: string;
            /** @description The source's own ID for the record. */
            sourceRecordId: string;
            /** @description The record's own page, else the source's. */
            sourceUrl: string | null;
            /** @description The fields for which its value is the published one. */
            fields: string[];
            /**
             * @description `lead` is the record that the others joined.
             * @enum {string}
             */
            joinedBy: "lead" | "identifier" | "overlap" | "point" | "name-and-address" | "correction";
            title: string;
            licence: string | null;
            licenceUrl: string | null;
            attribution: string;
            date: string | null;
            resourceId: string | null;
            version: number | null;
        };
        /** @description The credit for the record that `provenance.machiAza` cites. A town's boundary is not among `sources`. */
        TownSource: {
            title: string;
            sourceUrl: string | null;
            licence: string | null;
            attribution: string;
        };
        VenueSource: {
            sourceId: string;
            /** @description The source's own ID for the record. */
            sourceRecordId: string;
            sourceUrl: string | null;
            licence: string | null;
            attribution: string;
        };
        /** @description A shop, office, shelter or other facility, once however many lists have it. */
        BuildingVenue: {
            name: string | null;
            /** @description The first of `kinds`. */
            kind: string;
            kinds: string[];
            /** @description The disasters for which it is a designated shelter. */
            hazards: components["schemas"]["ShelterHazard"][];
            address: string | null;
            location: components["schemas"]["MapLocation"] | null;
            /** @description A park or a ground, which belongs to no building. */
            openAir: boolean;
            sources: components["schemas"]["VenueSource"][];
        };
        NearbyBuilding: {
            id: components["schemas"]["AssetId"];
            name: string | null;
            path: string;
            distanceM: number;
        };
        /** @description Another building on the same ground. This one is `partOf` it, `replaces` it, and so on. */
        BuildingRelation: {
            /** @enum {string} */
            kind: "partOf" | "hasPart" | "overlaps" | "replaces" | "replacedBy";
            id: components["schemas"]["AssetId"];
            name: string | null;
            path: string;
        };
        /** @description `field` is one of the fields, or `geometry` (its footprint in m²), `path`, or `id` when the building is created, merged or retired. */
        BuildingChange: {
            field: string;
            /** Format: date-time */
            at: string;
            from: components["schemas"]["FieldValue"] | null;
            to: components["schemas"]["FieldValue"] | null;
            /** @description The source of the new value. */
            sourceId: string | null;
        };
        BuildingRecord: {
            id: components["schemas"]["AssetId"];
            path: string;
            area: components["schemas"]["BuildingArea"];
            location: components["schemas"]["MapLocation"] | null;
            fields: components["schemas"]["BuildingFields"];
            otherNames: string[];
            provenance: components["schemas"]["BuildingProvenance"];
            conflicts: components["schemas"]["FieldConflict"][];
            estimates: components["schemas"]["FieldEstimate"][];
            geometry: components["schemas"]["BuildingGeometry"] | null;
            sources: components["schemas"]["BuildingSource"][];
            venues: components["schemas"]["BuildingVenue"][];
            /** @description Oldest first. */
            history: components["schemas"]["BuildingChange"][];
        };
        BuildingPage: components["schemas"]["BuildingRecord"] & {
            relations: components["schemas"]["BuildingRelation"][];
            /** @description Up to five within 250 m, centre to centre. */
            nearby: components["schemas"]["NearbyBuilding"][];
            townSource?: components["schemas"]["TownSource"];
        };
        /** @description A building or, in a search by `q`, a facility that lies in no known building and so has no ID or path. */
        AssetSummary: {
            /** @enum {string} */
            kind: "building" | "venue" | "site";
            id: components["schemas"]["AssetId"] | null;
            name: string | null;
            path: string | null;
            address: string | null;
            type: components["schemas"]["BuildingType"] | null;
            yearBuilt: number | null;
            floorsAbove: number | null;
            heightM: number | null;
            location: components["schemas"]["MapLocation"] | null;
            /** @description From `near`. */
            distanceM?: number;
            /** @description The names of a building's venues: those that match `q`, or else the first few. */
            venues?: string[];
            venue?: components["schemas"]["BuildingVenue"];
            /** @description The buildings that a venue may be in, by distance to their walls. */
            candidates?: components["schemas"]["NearbyBuilding"][];
        };
        /** @description Buildings that a filter could not judge. */
        MissingField: {
            /** @enum {string} */
            field: "type" | "yearBuilt" | "heightM" | "location" | "machiAza";
            /** @description Those that pass the other filters and lack this field. */
            count: number;
            /** @description Whether there are more than `count`. */
            countCapped: boolean;
        };
        AssetSearch: {
            items: components["schemas"]["AssetSummary"][];
            /** @description From 1. */
            page: number;
            pageSize: number;
            /** @description At most 10,000. */
            total: number;
            /** @description Whether more than `total` match. */
            totalCapped: boolean;
            /** @description An entry for each filtered field. */
            lacking: components["schemas"]["MissingField"][];
            /** @description What to know before drawing a conclusion. */
            notes: string[];
        };
        OwnerPortfolio: {
            owner: string;
            items: components["schemas"]["AssetSummary"][];
            /** @description From 1. */
            page: number;
            pageSize: number;
            total: number;
            /** @description False when no loaded source names any owner, so that an empty list proves nothing. */
            ownershipLoaded: boolean;
            notes: string[];
        };
        AreaSummary: {
            /** @enum {string} */
            level: "prefecture" | "ward" | "machiAza";
            code: string | null;
            slug: string;
            name: string | null;
            kana: string | null;
            path: string;
            buildingCount: number;
        };
        AreaPage: components["schemas"]["AreaSummary"] & {
            /** @description From the prefecture down. */
            parents: components["schemas"]["AreaSummary"][];
            children: components["schemas"]["AreaSummary"][];
            /** @description A town's buildings, 20 a page. Empty at the levels above. */
            items: components["schemas"]["AssetSummary"][];
            /** @description From 1. */
            page: number;
        };
        /** @description What a table holds, and how it was read from its file. */
        TableProfile: {
            /** @description The sheet's name, or `data` for a file that is one table. */
            name: string;
            /** @description The number of data rows. Titles, headings, notes and empty rows are not counted. */
            rowCount: number;
            /** @description The columns, in the file's order. */
            columns: components["schemas"]["ColumnProfile"][];
            /** @description The columns that identify a row, or none if the table has no settled key. */
            primaryKey: string[];
            /** @description The titles, units, comments and footnotes written above and below the table. */
            notes: string[];
            /** @description What to know before trusting a query, such as rows that are totals of other rows. */
            warnings: string[];
            reading: components["schemas"]["TableReading"];
        };
        /** @description How the table was found in its file. */
        TableReading: {
            /** @description The text encoding of the file. Absent for workbooks and Parquet. */
            encoding?: string;
            /** @description The character between cells. Present for delimited text. */
            separator?: string;
            /** @description The rows that the headings came from, counted from 1 with empty rows included. Empty if the file has no header row. */
            headerRows: number[];
            /** @description The number of empty rows between data rows, which are not in the table. */
            emptyRows: number;
        };
        /** @description One column, described from all its rows. */
        ColumnProfile: {
            /** @description The name to use in SQL, in double quotes. The levels of a header of several rows are joined with `/`. */
            name: string;
            /**
             * @description The DuckDB type.
             * @example VARCHAR
             * @example BIGINT
             * @example DECIMAL(9,3)
             * @example DOUBLE
             * @example DATE
             * @example TIMESTAMP
             * @example BOOLEAN
             */
            type: string;
            role: components["schemas"]["ColumnRole"];
            /** @description Whether any row has no value. */
            nullable: boolean;
            /** @description The number of rows with no value: empty cells and missing marks. */
            nullCount: number;
            /** @description The least number or date, as exact text. */
            min?: string;
            /** @description The greatest number or date, as exact text. */
            max?: string;
            /** @description The number of characters in the longest value of a text column. */
            maxLength?: number;
            /** @description The most frequent values of a name or category column. */
            frequentValues?: components["schemas"]["ValueCount"][];
            /** @description In a column of numbers written as text, the most frequent values that do not read as numbers. */
            nonNumericValues?: components["schemas"]["ValueCount"][];
            /** @description What was done to the file's cells to give the column its type. Absent if they were plain already. */
            conversions?: components["schemas"]["ColumnConversion"][];
            /** @description Why the column was kept as text, or what else to know about it. */
            note?: string;
            municipalityCode?: components["schemas"]["MunicipalityCode"];
        };
        /**
         * @description What the column is for. Filter on a `name`, group by a `category`, search `free text` with LIKE, join on an `identifier`, compute with a `number or date`, and TRY_CAST a `number written as text`.
         * @enum {string}
         */
        ColumnRole: "name" | "category" | "free text" | "identifier" | "number or date" | "number written as text";
        /** @description A value, and how often it occurs. */
        ValueCount: {
            /** @description The value. One of more than 100 characters is cut, and ends with `…`. */
            value: string;
            /** @description The number of rows that hold it. */
            count: number;
        };
        /** @description One thing that was done to a column's cells. */
        ColumnConversion: {
            /**
             * @description What was done.
             * @example "-" read as null
             * @example thousands separators removed
             */
            description: string;
            /** @description The number of cells that it was done to. */
            count: number;
        };
        /** @description Present on a column of Japanese municipality codes. They are published with five digits (13113) or with a sixth check digit (131130), and the two forms never equal each other. */
        MunicipalityCode: {
            /** @description The form in this column: 5 or 6. */
            digits: number;
            /** @description SQL that gives this column's codes as five-digit text. To join two tables, set their expressions equal, with each table's alias before its column's name. */
            joinExpression: string;
        };
        /** @description A publisher's corrections to how a file is read. They last across versions. Outside `tables`, `headerRows` applies to every table, and `types` and `key` to every table that has those columns. */
        TableOverrides: {
            /**
             * @description The file's text encoding.
             * @example shift_jis
             * @example utf-8
             * @example windows-1252
             */
            encoding?: string;
            /** @description The rows that hold the headings, counted from 1 with empty rows included. Rows above them become notes. An empty list means that the table has no header. */
            headerRows?: number[];
            /** @description Column name to type: VARCHAR, BIGINT, DECIMAL, DOUBLE, DATE, TIMESTAMP or BOOLEAN. DECIMAL_POINT and DECIMAL_COMMA say how to read 1,234, and DATE_DMY and DATE_MDY how to read 03/04/2020. */
            types?: {
                [key: string]: string;
            };
            /** @description The columns that identify a row. They must be filled and unique. An empty list means that the table has no key. */
            key?: string[];
            /** @description Corrections for one sheet, by its name. */
            tables?: {
                [key: string]: components["schemas"]["SheetOverrides"];
            };
        };
        /** @description A publisher's corrections to how one sheet is read. */
        SheetOverrides: {
            /** @description The rows that hold the headings, counted from 1 with empty rows included. Rows above them become notes. An empty list means that the table has no header. */
            headerRows?: number[];
            /** @description Column name to type: VARCHAR, BIGINT, DECIMAL, DOUBLE, DATE, TIMESTAMP or BOOLEAN. DECIMAL_POINT and DECIMAL_COMMA say how to read 1,234, and DATE_DMY and DATE_MDY how to read 03/04/2020. */
            types?: {
                [key: string]: string;
            };
            /** @description The columns that identify a row. They must be filled and unique. An empty list means that the table has no key. */
            key?: string[];
        };
        /** @description A table's columns, and the ways to read it. */
        TableSchema: {
            source: components["schemas"]["Source"];
            /** @description Whether SQL can read it. */
            queryable: boolean;
            /** @description Why it cannot, if it cannot. */
            reason?: string;
            /** @description The table described: a sheet's name, or `data`. */
            table?: string;
            /** @description All the file's tables. */
            tables: {
                name: string;
                rowCount: number;
            }[];
            /** @description The number of data rows. */
            rowCount: number;
            columns: components["schemas"]["ColumnProfile"][];
            /** @description The columns that identify a row, or none if the table has no settled key. */
            primaryKey: string[];
            /** @description The titles, units and footnotes written around the table. */
            notes: string[];
            /** @description What to know before trusting a query, such as rows that are totals of other rows. */
            warnings: string[];
            reading?: components["schemas"]["TableReading"];
            /** @description A statement that runs on this table. */
            exampleQuery?: string;
            odata: components["schemas"]["ODataStatus"];
        };
        /** @description Whether Excel and Power BI can read the table as an OData feed. */
        ODataStatus: {
            served: boolean;
            /** @description Why it is not served, if it is not. */
            reason?: string;
            /**
             * Format: uri
             * @description The feed of the newest version. It ends in `/Rows`.
             */
            url?: string;
            /** @description The identifier of each column, in the order of `columns`. */
            properties?: string[];
            /** @description The properties that identify a row. */
            key?: string[];
            /** @description Present when the key is a row number that the feed adds: why it had to. */
            addedKeyReason?: string;
            /** @description What a spreadsheet may not hold as it is. */
            caution?: string;
            /** @description Changes whenever the rows or columns do. */
            revision?: string;
        };
        ResultColumn: {
            name: string;
            /** @description The DuckDB type. */
            type: string;
        };
        QueryRequest: {
            /** @description One SELECT or WITH statement, in DuckDB's SQL, over the table `data`. */
            sql: string;
            /** @description For a workbook: a sheet's name, or its number from 1. The first by default. */
            table?: string;
            /** @description A version of the file. The newest by default. */
            version?: number;
            /**
             * @description The most rows to return.
             * @default 10000
             */
            max_rows?: number;
            /**
             * @description The most bytes of columns and rows to return, as JSON.
             * @default 5242880
             */
            max_bytes?: number;
        };
        JoinRequest: {
            /** @description The tables to read. */
            resources: {
                /** @description The table's name in the statement: letters, digits and underscores. */
                alias: string;
                /**
                 * Format: uuid
                 * @description The resource's UUID.
                 */
                id: string;
                /** @description For a workbook: a sheet's name, or its number from 1. The first by default. */
                table?: string;
                /** @description A version of the file. The newest by default. */
                version?: number;
            }[];
            /** @description One SELECT or WITH statement, in DuckDB's SQL, over the aliases. */
            sql: string;
            /**
             * @description The most rows to return.
             * @default 10000
             */
            max_rows?: number;
            /**
             * @description The most bytes of columns and rows to return, as JSON.
             * @default 5242880
             */
            max_bytes?: number;
        };
        QueryRows: {
            columns: components["schemas"]["ResultColumn"][];
            /** @description An array of cells for each row. */
            rows: unknown[][];
            /** @description The number of rows in this reply. */
            rowCount: number;
            /** @description Whether the statement had more rows than these. */
            truncated: boolean;
            /** @description Why the rows were cut, and what else to know before trusting them. */
            warnings: string[];
        };
        /** @description A statement's rows, and what to cite. */
        QueryResult: components["schemas"]["QueryRows"] & {
            /** @description The table that `data` was. */
            table: string;
            source: components["schemas"]["Source"];
        };
        /** @description A statement's rows, and what to cite for each alias. */
        JoinResult: components["schemas"]["QueryRows"] & {
            sources: ({
                alias: string;
                table: string;
            } & components["schemas"]["Source"])[];
        };
        /** @description A page of a table. It can be shorter than `limit`, to stay under 5 MiB. */
        RowsPage: {
            columns: components["schemas"]["ResultColumn"][];
            /** @description An array of cells for each row. */
            rows: unknown[][];
            /** @description The number of rows in this reply. */
            rowCount: number;
            /** @description The number of rows that match the filter. */
            total: number;
            /** @description The `offset` of the next page, or null on the last. Pass `source.version` with it. */
            nextOffset: number | null;
            /** @description A sheet's name, or `data`. */
            table: string;
            source: components["schemas"]["Source"];
        };
        /** @description Rows that only one of two versions has. */
        DiffRows: {
            /** @description How many there are in all. */
            count: number;
            columns: string[];
            rows: unknown[][];
        };
        ChangedRow: {
            /** @description Its values in the key's columns. */
            key: unknown[];
            /** @description The cells that differ. */
            cells: {
                column: string;
                from: unknown;
                to: unknown;
            }[];
        };
        /** @description What differs between two versions of a table. */
        Diff: {
            from: components["schemas"]["Source"];
            to: components["schemas"]["Source"];
            table: string;
            columns: {
                added: components["schemas"]["ResultColumn"][];
                removed: components["schemas"]["ResultColumn"][];
                retyped: {
                    name: string;
                    from: string;
                    to: string;
                }[];
            };
            /** @description The columns by which rows were matched. With none, whole rows were. */
            key: string[];
            added: components["schemas"]["DiffRows"];
            removed: components["schemas"]["DiffRows"];
            changed: {
                count: number;
                rows: components["schemas"]["ChangedRow"][];
            };
            /** @description How many rows are the same. */
            unchanged: number;
            warnings: string[];
        };
        /** @description A new version of a file. */
        Change: {
            /** Format: date-time */
            at: string;
            source: components["schemas"]["Source"];
            organization: components["schemas"]["Label"] | null;
            /** @description In bytes. */
            size: number;
            /** @description The version to compare it with, if there is one. */
            previousVersion: number | null;
            queryable: boolean;
        };
        /** @description Newest first. */
        ChangeList: {
            items: components["schemas"]["Change"][];
            /** @description How many there are on all pages. */
            total: number;
        };
    };
    responses: {
        /** @description The request does not match the schema, or asks for something that cannot be done. */
        BadRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description The token is not valid, or one is needed. Leave it out for the public view. */
        Unauthorized: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description The caller's role does not allow it. */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description Nothing is there, or nothing that the caller may see. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description The path does not take this method. */
        MethodNotAllowed: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description The request, or the work that it asked for, took too long. */
        RequestTimeout: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description It clashes with how things stand, as a name that is taken does. */
        Conflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description It has changed since the ETag in If-Match was read. */
        PreconditionFailed: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description The body is over the limit. */
        ContentTooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description The body is not JSON, or is a form where a file's own bytes belong. */
        UnsupportedMediaType: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description The range starts beyond the end of the file. */
        RangeNotSatisfiable: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description A rate limit or a queue is full. Wait for Retry-After seconds. */
        TooManyRequests: {
            headers: {
                /** @description Seconds to wait. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description A fault of the server, never of the request. */
        InternalServerError: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description A part of a protocol that this server does not support. */
        NotImplemented: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description The server cannot take the request now. Wait for Retry-After seconds. */
        ServiceUnavailable: {
            headers: {
                /** @description Seconds to wait. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description The server's disk is too full to take it. Nothing was changed. */
        InsufficientStorage: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
    };
    parameters: {
        /** @description The resource's UUID. */
        ResourceId: string;
        /** @description A version of the file. The newest by default. */
        Version: number;
        /** @description How many results to skip. */
        Offset: number;
        /** @description Only datasets of the organization with this name (slug). */
        Organization: string;
        /** @description Only datasets that have all these tags. */
        Tags: string[];
        /** @description A part of the name. */
        NamePart: string;
        /** @description The dataset's name (slug) or UUID. */
        DatasetName: string;
        /** @description Its name (slug). */
        CollectionName: string;
        /** @description The version's number. */
        VersionNumber: number;
        /** @description The job's UUID. */
        JobId: string;
        /** @description The token's UUID, which is not the token itself. */
        TokenId: string;
        /** @description The user's name. */
        UserName: string;
        /** @description Only those of the dataset with this name (slug) or UUID. */
        Dataset: string;
        /** @description How to read it, as an extension such as csv. By default, as the resource's format or path says. */
        Format: string;
        /** @description The most results to return. */
        Limit: number;
        /** @description The `etag` that was read before. If it has changed since, nothing is done. */
        IfMatch: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getCatalog: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CatalogSummary"];
                };
            };
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    searchDatasets: {
        parameters: {
            query?: {
                /** @description A few words that a title, a file's name or its contents would use. */
                q?: string;
                /** @description Only datasets of the organization with this name (slug). */
                organization?: components["parameters"]["Organization"];
                /** @description Only datasets that have all these tags. */
                tags?: components["parameters"]["Tags"];
                /** @description Only datasets of the group with this name (slug). */
                group?: string;
                /** @description Only datasets with a file in this format, such as CSV. */
                format?: string;
                /** @description Only datasets under the licence with this ID. */
                license?: string;
                /** @description The order. `updated` puts the latest first, as does `relevance`, the default, without `q`. */
                sort?: "relevance" | "updated" | "name" | "title";
                /** @description True counts all the results by organization, group, tag, format and licence. */
                facets?: boolean;
                /** @description False matches the words as given, without synonyms or search by meaning. */
                semantic?: boolean;
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DatasetSearch"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    createDataset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewDataset"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Dataset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    getDataset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The dataset's name (slug) or UUID. */
                nameOrId: components["parameters"]["DatasetName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Dataset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    deleteDataset: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description The dataset's name (slug) or UUID. */
                nameOrId: components["parameters"]["DatasetName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            412: components["responses"]["PreconditionFailed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    updateDataset: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description The dataset's name (slug) or UUID. */
                nameOrId: components["parameters"]["DatasetName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DatasetUpdate"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Dataset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["Conflict"];
            412: components["responses"]["PreconditionFailed"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    getResource: {
        parameters: {
            query?: {
                /** @description A version of the file. The newest by default. */
                version?: components["parameters"]["Version"];
            };
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Resource"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    deleteResource: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            412: components["responses"]["PreconditionFailed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    updateResource: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResourceUpdate"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResourceDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["Conflict"];
            412: components["responses"]["PreconditionFailed"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    downloadResource: {
        parameters: {
            query?: {
                /** @description A version of the file. The newest by default. */
                version?: components["parameters"]["Version"];
            };
            header?: {
                /** @description One range of bytes, such as `bytes=0-1023`. */
                Range?: string;
                /** @description An ETag. If the file has another by now, all of it is sent. */
                "If-Range"?: string;
                /** @description The ETag of a copy that the caller has. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file. */
            200: {
                headers: {
                    /** @description Always an attachment, with the file's name. */
                    "Content-Disposition": string;
                    /** @description Its size in bytes. */
                    "Content-Length": string;
                    /** @description The hash of its bytes. */
                    ETag: string;
                    /** @description Always `bytes`. */
                    "Accept-Ranges": string;
                    /** @description Keeps an HTML or SVG file from running as the site. */
                    "Content-Security-Policy": string;
                    /** @description A cache must ask again before it serves its copy. */
                    "Cache-Control"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description The range that was asked for. */
            206: {
                headers: {
                    /** @description Which bytes these are. */
                    "Content-Range": string;
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            /** @description The caller's copy is current. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            416: components["responses"]["RangeNotSatisfiable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    listVersions: {
        parameters: {
            query?: {
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: components["parameters"]["Limit"];
            };
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VersionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    listOrganizations: {
        parameters: {
            query?: {
                /** @description A part of the name. */
                q?: components["parameters"]["NamePart"];
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CollectionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    createOrganization: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCollection"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CollectionDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    listGroups: {
        parameters: {
            query?: {
                /** @description A part of the name. */
                q?: components["parameters"]["NamePart"];
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CollectionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    createGroup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCollection"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CollectionDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    listTags: {
        parameters: {
            query?: {
                /** @description A part of the name. */
                q?: components["parameters"]["NamePart"];
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TagList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    listLicenses: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LicenseList"];
                };
            };
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getResourceSchema: {
        parameters: {
            query?: {
                /** @description For a workbook: a sheet's name, or its number from 1. The first by default. */
                table?: string;
                /** @description A version of the file. The newest by default. */
                version?: components["parameters"]["Version"];
            };
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableSchema"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    queryResource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QueryRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QueryResult"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    queryResources: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JoinRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinResult"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getResourceRows: {
        parameters: {
            query?: {
                /** @description For a workbook: a sheet's name, or its number from 1. The first by default. */
                table?: string;
                /** @description A version of the file. The newest by default. */
                version?: components["parameters"]["Version"];
                /** @description The columns to return, separated by commas. All by default. A name with spaces or punctuation goes in double quotes. */
                columns?: string;
                /** @description A condition in the syntax of OData's `$filter`, such as `year ge 2000 and contains(name,'区')`. */
                filter?: string;
                /** @description Columns to sort by, such as `year desc,name`. Ties keep the file's order. */
                sort?: string;
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. 0 only counts them. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RowsPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            501: components["responses"]["NotImplemented"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    exportResource: {
        parameters: {
            query?: {
                /** @description For a workbook: a sheet's name, or its number from 1. The first by default. */
                table?: string;
                /** @description A version of the file. The newest by default. */
                version?: components["parameters"]["Version"];
                /** @description The columns to return, separated by commas. All by default. A name with spaces or punctuation goes in double quotes. */
                columns?: string;
                /** @description A condition in the syntax of OData's `$filter`, such as `year ge 2000 and contains(name,'区')`. */
                filter?: string;
                /** @description Columns to sort by, such as `year desc,name`. Ties keep the file's order. */
                sort?: string;
                /** @description The kind of file. `plain-csv` is for programs: it has no byte order mark, and leaves text that looks like a formula as it is. */
                format?: "csv" | "plain-csv" | "json" | "parquet";
            };
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The table. */
            200: {
                headers: {
                    /** @description An attachment, named after the resource. */
                    "Content-Disposition": string;
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                    "application/json": unknown;
                    "application/vnd.apache.parquet": unknown;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            501: components["responses"]["NotImplemented"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getDocumentOutline: {
        parameters: {
            query?: {
                /** @description The first page, slide or sheet, from 1. */
                from?: number;
                /** @description The last page, slide or sheet, which is included. */
                to?: number;
                /** @description A version of the file. The newest by default. */
                version?: components["parameters"]["Version"];
            };
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DocumentOutline"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getDocumentSection: {
        parameters: {
            query?: {
                /** @description The first page, slide or sheet, from 1. */
                from?: number;
                /** @description The last page, slide or sheet, which is included. */
                to?: number;
                /** @description Part of a heading that the text is under, or of a sheet's name. Case, width and spaces are ignored. `A > B` picks a heading under another. */
                heading?: string;
                /** @description The most characters of text to return. */
                max_chars?: number;
                /** @description The cursor of an earlier reply or of a passage. `from`, `to` and `heading` come from it. It stops working once the document is extracted again. */
                cursor?: string;
                /** @description A version of the file. The newest by default. */
                version?: components["parameters"]["Version"];
            };
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DocumentSection"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    searchPassages: {
        parameters: {
            query: {
                /** @description Words that the text would use. */
                q: string;
                /** @description Only datasets of the organization with this name (slug). */
                organization?: components["parameters"]["Organization"];
                /** @description Only datasets that have all these tags. */
                tags?: components["parameters"]["Tags"];
                /** @description Search only the file with this ID. `organization`, `tags` and `per_resource` then do not apply. */
                resource?: string;
                /** @description With `resource`, the version to search. The default is the current one. */
                version?: number;
                /** @description The most passages to return. */
                k?: number;
                /** @description The most passages from one file. */
                per_resource?: number;
                /** @description The most characters of text to return, in all passages together. */
                max_chars?: number;
                /** @description False matches by words alone. */
                semantic?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PassageSearch"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    searchCitable: {
        parameters: {
            query: {
                /** @description Words that a title or a document would use. */
                query: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CitableResults"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    fetchCitable: {
        parameters: {
            query: {
                /** @description The ID of a search result, or a resource's UUID. */
                id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CitableText"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    describeResource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResourceDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    diffVersions: {
        parameters: {
            query?: {
                /** @description The earlier version. By default, the one before `to`. */
                from?: number;
                /** @description The later version. The newest by default. */
                to?: number;
                /** @description For a workbook: a sheet's name, or its number from 1. The first by default. */
                table?: string;
                /** @description The columns that identify a row. By default, the table's primary key. */
                key?: string[];
                /** @description How many rows of each kind to skip. */
                offset?: number;
                /** @description The most rows to list of each kind: added, removed and changed. The counts are of all. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Diff"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    listChanges: {
        parameters: {
            query?: {
                /** @description Only those of the dataset with this name (slug) or UUID. */
                dataset?: components["parameters"]["Dataset"];
                /** @description Only datasets of the organization with this name (slug). */
                organization?: components["parameters"]["Organization"];
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: components["parameters"]["Limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChangeList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    listManagedDatasets: {
        parameters: {
            query?: {
                /** @description A part of the name. */
                q?: components["parameters"]["NamePart"];
                /** @description Only datasets of the organization with this name (slug). */
                organization?: components["parameters"]["Organization"];
                /** @description Only those in this state. */
                state?: "draft" | "published" | "deleted";
                /** @description Only those that were made with this key. */
                importKey?: string;
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: components["parameters"]["Limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedDatasetList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    reinstateDataset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The dataset's name (slug) or UUID. */
                nameOrId: components["parameters"]["DatasetName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Dataset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    purgeDataset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The dataset's name (slug) or UUID. */
                nameOrId: components["parameters"]["DatasetName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The job that will do it. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    listDeleted: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The dataset's name (slug) or UUID. */
                nameOrId: components["parameters"]["DatasetName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeletedList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    orderResources: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description The dataset's name (slug) or UUID. */
                nameOrId: components["parameters"]["DatasetName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResourceOrder"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Dataset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["PreconditionFailed"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    createResource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The dataset's name (slug) or UUID. */
                nameOrId: components["parameters"]["DatasetName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewResource"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResourceDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    uploadFile: {
        parameters: {
            query?: {
                /** @description The sections that it is in, outermost first. */
                section?: string[];
                /** @description For a program that sends whatever a folder holds: bytes that were purged, deleted from this dataset, or sent last time and since replaced on the site, get 409 and stay out. */
                repeat?: boolean;
                /** @description How to read it, as an extension such as csv. By default, as the resource's format or path says. */
                format?: components["parameters"]["Format"];
            };
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description The dataset's name (slug) or UUID. */
                nameOrId: components["parameters"]["DatasetName"];
                /** @description The file's name. */
                fileName: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": unknown;
            };
        };
        responses: {
            /** @description The job that will do it. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["Conflict"];
            412: components["responses"]["PreconditionFailed"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    replaceFile: {
        parameters: {
            query?: {
                /** @description How to read it, as an extension such as csv. By default, as the resource's format or path says. */
                format?: components["parameters"]["Format"];
            };
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": unknown;
            };
        };
        responses: {
            /** @description The job that will do it. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["PreconditionFailed"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    reinstateResource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResourceDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    purgeResource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The job that will do it. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    deleteVersion: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
                /** @description The version's number. */
                version: components["parameters"]["VersionNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            412: components["responses"]["PreconditionFailed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    restoreVersion: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
                /** @description The version's number. */
                version: components["parameters"]["VersionNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The job that will do it. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            412: components["responses"]["PreconditionFailed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    reinstateVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
                /** @description The version's number. */
                version: components["parameters"]["VersionNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResourceDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    purgeVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The resource's UUID. */
                id: components["parameters"]["ResourceId"];
                /** @description The version's number. */
                version: components["parameters"]["VersionNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The job that will do it. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    listJobs: {
        parameters: {
            query?: {
                /** @description Only those of the dataset with this name (slug) or UUID. */
                dataset?: components["parameters"]["Dataset"];
                /** @description Only those of this resource. */
                resource?: string;
                /** @description Only those with this status. */
                status?: "queued" | "running" | "done" | "failed" | "cancelled";
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: components["parameters"]["Limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getJob: {
        parameters: {
            query?: {
                /** @description Seconds to wait for it to end before answering. */
                wait?: number;
            };
            header?: never;
            path: {
                /** @description The job's UUID. */
                id: components["parameters"]["JobId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    retryJob: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The job's UUID. */
                id: components["parameters"]["JobId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The job that will do it. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    cancelJob: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The job's UUID. */
                id: components["parameters"]["JobId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    getOrganization: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CollectionDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    deleteOrganization: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            412: components["responses"]["PreconditionFailed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    updateOrganization: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CollectionUpdate"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CollectionDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["PreconditionFailed"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    reinstateOrganization: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CollectionDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    purgeOrganization: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    getGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CollectionDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    deleteGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            412: components["responses"]["PreconditionFailed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    updateGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `etag` that was read before. If it has changed since, nothing is done. */
                "If-Match"?: components["parameters"]["IfMatch"];
            };
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CollectionUpdate"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CollectionDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["PreconditionFailed"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    reinstateGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CollectionDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    purgeGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    listMembers: {
        parameters: {
            query?: {
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: components["parameters"]["Limit"];
            };
            header?: never;
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    setMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
                /** @description The user's name. */
                user: components["parameters"]["UserName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberUpdate"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Its name (slug). */
                name: components["parameters"]["CollectionName"];
                /** @description The user's name. */
                user: components["parameters"]["UserName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    getViewer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Viewer"];
                };
            };
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    listTokens: {
        parameters: {
            query?: {
                /** @description Only this user's. */
                user?: string;
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: components["parameters"]["Limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewToken"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedToken"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The token's UUID, which is not the token itself. */
                id: components["parameters"]["TokenId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    updateToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The token's UUID, which is not the token itself. */
                id: components["parameters"]["TokenId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TokenUpdate"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Token"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["ContentTooLarge"];
            415: components["responses"]["UnsupportedMediaType"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
            507: components["responses"]["InsufficientStorage"];
        };
    };
    listAudit: {
        parameters: {
            query?: {
                /** @description Only datasets of the organization with this name (slug). */
                organization?: components["parameters"]["Organization"];
                /** @description Only those of the dataset with this name (slug) or UUID. */
                dataset?: components["parameters"]["Dataset"];
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
                limit?: components["parameters"]["Limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    searchAssets: {
        parameters: {
            query?: {
                /** @description Words of a name or address, in Japanese, kana or romaji, or an ID. Every word must match. */
                q?: string;
                /** @description A slug or Japanese name: `tokyo`, `東京都`. */
                prefecture?: string;
                /** @description A municipality's slug or Japanese name: `chiyoda`, `千代田区`, `sapporo-chuo`. A city takes in its wards. */
                ward?: string;
                /** @description A town's slug or Japanese name: `marunouchi-1`, `丸の内一丁目`. Without the chōme it takes in them all. */
                machiAza?: string;
                /** @description What the building is used for. */
                type?: components["schemas"]["BuildingType"];
                /** @description `longitude,latitude`, in either order. Results come nearest first. */
                near?: string;
                /** @description Metres from `near`; 500 if left out. */
                radius?: number;
                /** @description `west,south,east,north`. */
                bbox?: string;
                /** @description Built in or after this year. */
                yearBuiltMin?: number;
                /** @description Built in or before this year. */
                yearBuiltMax?: number;
                /** @description At least this many metres high. */
                heightMin?: number;
                /** @description At most this many metres high. */
                heightMax?: number;
                /** @description From 1. */
                page?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetSearch"];
                };
            };
            400: components["responses"]["BadRequest"];
            405: components["responses"]["MethodNotAllowed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getAsset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The building's ID. */
                id: components["schemas"]["AssetId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BuildingPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            405: components["responses"]["MethodNotAllowed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getAssetSources: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The building's ID. */
                id: components["schemas"]["AssetId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BuildingSource"][];
                };
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            405: components["responses"]["MethodNotAllowed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getOwnerPortfolio: {
        parameters: {
            query?: {
                /** @description From 1. */
                page?: number;
            };
            header?: never;
            path: {
                /** @description The owner's name: `札幌市`. */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnerPortfolio"];
                };
            };
            400: components["responses"]["BadRequest"];
            405: components["responses"]["MethodNotAllowed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    listPrefectures: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AreaSummary"][];
                };
            };
            405: components["responses"]["MethodNotAllowed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getPrefecture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The prefecture's slug. */
                slug: components["schemas"]["AreaSlug"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AreaPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            405: components["responses"]["MethodNotAllowed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getWard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The prefecture's slug. */
                slug: components["schemas"]["AreaSlug"];
                /** @description The municipality's slug. */
                ward: components["schemas"]["AreaSlug"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AreaPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            405: components["responses"]["MethodNotAllowed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
    getMachiAza: {
        parameters: {
            query?: {
                /** @description From 1. */
                page?: number;
            };
            header?: never;
            path: {
                /** @description The prefecture's slug. */
                slug: components["schemas"]["AreaSlug"];
                /** @description The municipality's slug. */
                ward: components["schemas"]["AreaSlug"];
                /** @description The town's slug. */
                machiAza: components["schemas"]["AreaSlug"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AreaPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            404: components["responses"]["NotFound"];
            405: components["responses"]["MethodNotAllowed"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
            503: components["responses"]["ServiceUnavailable"];
        };
    };
}
