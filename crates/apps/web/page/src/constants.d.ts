// build.ts fills these in. What is packed is gzipped, and in base 64.

declare const PACKED_ENGINE: string;
declare const PACKED_LICENCES: string;
declare const WORKER_SOURCE: string;
