// build.ts fills these in.

/** The engine, gzipped and in base 64. */
declare const PACKED_ENGINE: string;
declare const WORKER_SOURCE: string;
declare const LICENCES: string;
