import type { Project } from "../../lookup/code/project.js";
import type { Code } from "../../syntax/code/code.js";
import { isInlineTest } from "../../syntax/code/functions.js";
import { type Import, importsOf } from "../../syntax/code/imports.js";
import { isTest } from "../../units/file-kinds.js";
import type { Scene } from "./scene.js";

/** One file's need of another's module. */
export interface Edge {
  entry: Import;
  files: string[];
}

/** The imports of a file that lead to other source in the repository, and last until it runs. */
export async function edgesOf(root: Code, project: Project): Promise<Edge[]> {
  const edges: Edge[] = [];
  for (const entry of importsOf(root)) {
    if (entry.typeOnly || isInlineTest(entry.code)) continue;
    const files = (await project.filesOf(entry)).filter((path) => path !== root.source.path && !isTest(path));
    if (files.length > 0) edges.push({ entry, files });
  }
  return edges;
}

/** The first import of each module that the file did not need before. */
export async function newEdges(scene: Scene): Promise<Edge[]> {
  if (scene.fresh("import").length === 0 || /\.(?:d\.[cm]?ts|pyi)$/.test(scene.path)) return [];
  const edges = await edgesOf(scene.root, scene.project);
  const isSameModule = (one: Edge, other: Edge): boolean => one.files[0] === other.files[0];
  const wasNamed = ({ entry }: Edge): boolean =>
    scene.side === "new" &&
    scene.unit.file.before.split(/[\s"';]+/).includes(entry.specifier) &&
    /[./:]\w/.test(entry.specifier);
  return edges.filter(
    (edge) =>
      scene.isFresh(edge.entry.code) &&
      !wasNamed(edge) &&
      edges.every(
        (other) =>
          !isSameModule(edge, other) ||
          (other.entry.code.start >= edge.entry.code.start && !scene.isOld(other.entry.code)),
      ),
  );
}

/** Where the imported names are first used, which shows what the import is for. */
export function firstUseOf({ local, code }: Import): Code[] {
  return code.root
    .find("name")
    .filter((name) => name.text === local && !name.inside("import"))
    .slice(0, 1);
}
