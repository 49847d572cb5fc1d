// Joins the compiled modules that a commit loads into a few files, since finding and reading hundreds of them takes
// Node longer than a cached review does. Each entry is replaced in place, so a later `tsc` leaves nothing stale.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { build } from "rolldown";

const ENTRIES = ["main", "hook-worker", "review-command", "last-command"];
// These find files beside themselves, or are never loaded by a commit.
const PACKAGES_LEFT_OUT = /^(?:node-llama-cpp|web-tree-sitter|typescript|undici|log-update|@huggingface\/)/;
// The engine stays as it was compiled, and every bundle must throw and catch the same classes of error.
const SHARED = /^(?:engine\/local-model|domain\/errors)\.js$/;
// The hook's own is small, and is what most runs start with.
const COMMAND = /^cli\/(?!hook-)[\w-]+-commands?\.js$/;

const dist = resolve("dist");
const inDist = (path) => relative(dist, path).replaceAll(sep, "/");

// Every output is one folder below dist/, so `../` leads there from any of them.
const keepPlaces = {
  name: "keep-places",
  resolveId(source, importer) {
    if (!importer || !source.startsWith(".")) return null;
    const name = inDist(resolve(dirname(importer), source));
    return SHARED.test(name) || COMMAND.test(name) ? { id: `../${name}`, external: true } : null;
  },
  transform(code, id) {
    if (!code.includes("import.meta.url") || inDist(id).startsWith("../")) return null;
    return code.replaceAll("import.meta.url", `new URL(${JSON.stringify(`../${inDist(id)}`)}, import.meta.url).href`);
  },
};

// yargs measures only our help, which is ASCII, and setting up for emoji is a third of its start-up.
const asciiWidth = {
  name: "ascii-width",
  resolveId: (source) => (source === "string-width" ? "\0ascii-width" : null),
  load: (id) => (id === "\0ascii-width" ? "export default (text) => text.length;" : null),
};

// One build each, or the code that they share would be cut into many small files.
const bundles = await Promise.all(
  ENTRIES.map((name) =>
    build({
      input: { [`cli/${name}`]: resolve(dist, `cli/${name}.js`) },
      platform: "node",
      external: PACKAGES_LEFT_OUT,
      makeAbsoluteExternalsRelative: false,
      preserveEntrySignatures: "allow-extension",
      plugins: name === "main" ? [keepPlaces, asciiWidth] : [keepPlaces],
      checks: { pluginTimings: false, ineffectiveDynamicImport: false },
      write: false,
      output: {
        chunkFileNames: `bundle/${name}.[name].js`,
        // The names of functions and classes are kept for stack traces.
        minify: {
          compress: false,
          mangle: { keepNames: { function: true, class: true } },
          codegen: { removeWhitespace: true },
        },
        comments: { legal: true, annotation: false, jsdoc: false },
      },
    }),
  ),
);
rmSync(resolve(dist, "bundle"), { recursive: true, force: true });
mkdirSync(resolve(dist, "bundle"), { recursive: true });
for (const { fileName, code } of bundles.flatMap(({ output }) => output)) writeFileSync(resolve(dist, fileName), code);
