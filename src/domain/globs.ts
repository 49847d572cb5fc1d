import picomatch from "picomatch";

/** As in .gitignore: a pattern without a slash inside matches at any depth, and a folder covers what it holds. */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const globs = patterns.flatMap((pattern) => {
    const name = pattern.replace(/\/$/, "");
    const glob = name.includes("/") ? name.replace(/^\.?\//, "") : `**/${name}`;
    return [glob, `${glob}/**`];
  });
  const matches = picomatch(globs, { dot: true });
  return (path) => matches(path);
}
