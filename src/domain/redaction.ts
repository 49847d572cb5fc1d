/** What stands in place of a credential in all text that is read from a tree. */
export const REDACTED = /\[redacted ([a-z0-9-]+) [0-9a-f]{4}\]/g;
