// Apart from the formats themselves, so that reading the arguments loads none of them.
export const FORMAT_NAMES = ["text", "json", "sarif", "github", "markdown"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];
