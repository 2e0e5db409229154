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
        post?: never;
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
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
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
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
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
        post?: never;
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
        post?: never;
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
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
            /** @description In bytes. */
            size: number;
            version: number;
            /** @description Whether it holds a table for SQL. */
            queryable: boolean;
            /**
             * Format: date-time
             * @description When this version was added.
             */
            updatedAt: string;
        };
        /** @description One version of a file, with where to get it. */
        Resource: components["schemas"]["ResourceSummary"] & {
            /** @description The hash of the file's bytes. */
            sha256: string;
            /** Format: uri */
            downloadUrl: string;
            /** @description Its tables: one, or one a sheet. */
            tables: {
                name: string;
                rowCount: number;
            }[];
            /** @description Why no table could be read from a workbook. */
            tableProblem: string | null;
            source: components["schemas"]["Source"];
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
            /** @description In order, section by section. */
            resources: components["schemas"]["ResourceSummary"][];
        };
        MatchedFile: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description On what account it matched: its name or description, its contents, its AI-written description, or by meaning alone. */
            matchedIn: ("name" | "contents" | "summary" | "meaning")[];
            /** @description For a match by meaning, from 0 to 1. */
            similarity?: number;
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
        };
        DatasetSearch: {
            items: components["schemas"]["DatasetHit"][];
            /** @description How many there are on all pages. */
            total: number;
            /** @description True when no dataset holds every word, and these hold fewer. */
            partial: boolean;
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
            /** @description Column name to type: VARCHAR, BIGINT, DECIMAL, DOUBLE, DATE, TIMESTAMP or BOOLEAN. DECIMAL_POINT and DECIMAL_COMMA say how to read 1,234, and DATE_DMY, DATE_MDY and DATE_YMD how to read 03/04/20. */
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
            /** @description Column name to type: VARCHAR, BIGINT, DECIMAL, DOUBLE, DATE, TIMESTAMP or BOOLEAN. DECIMAL_POINT and DECIMAL_COMMA say how to read 1,234, and DATE_DMY, DATE_MDY and DATE_YMD how to read 03/04/20. */
            types?: {
                [key: string]: string;
            };
            /** @description The columns that identify a row. They must be filled and unique. An empty list means that the table has no key. */
            key?: string[];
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
        /** @description The token is not valid. Leave it out for the public view. */
        Unauthorized: {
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
        /** @description The body is over the limit. */
        ContentTooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiProblem"];
            };
        };
        /** @description The body is not JSON. */
        UnsupportedMediaType: {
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
                /** @description False matches by words alone. */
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
        };
    };
    getDataset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The dataset's name (slug) or UUID. */
                nameOrId: string;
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
        };
    };
    downloadResource: {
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
            /** @description The file. */
            200: {
                headers: {
                    /** @description Always an attachment, with the file's name. */
                    "Content-Disposition": string;
                    /** @description Its size in bytes. */
                    "Content-Length": string;
                    /** @description The hash of its bytes. */
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    "*/*": unknown;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
        };
    };
    listVersions: {
        parameters: {
            query?: {
                /** @description How many results to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most results to return. */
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
                    "application/json": components["schemas"]["VersionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalServerError"];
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
        };
    };
}
