import { posix } from "node:path";
import { stemOf } from "../../../lookup/files.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import { type Edge, edgesOf, firstUseOf, newEdges } from "../new-imports.js";
import type { Scene } from "../scene.js";

const MAX_FILES_BETWEEN = 40;
const HUB = /^(?:index|__init__|mod|lib|main)$/;

/** A new import closes a cycle of two or three modules. */
export const importCycle: Lead = {
  rubric: "architecture",
  name: "import-cycle",
  find: async (scene) => gather(await newEdges(scene), (edge) => cycleThrough(edge, scene)),
};

async function cycleThrough(edge: Edge, scene: Scene): Promise<Suspicion | undefined> {
  const { project, path } = scene;
  // A package's front file imports its parts, which name the package in turn.
  const isHub = (file: string): boolean => HUB.test(stemOf(file)) || path.startsWith(`${file.replace(/\.rs$/, "")}/`);
  if (edge.files.some(isHub) || HUB.test(stemOf(path))) return undefined;
  const isNear = edge.files.some((file) => posix.dirname(file) === posix.dirname(path));
  // Within a folder, an import inside a function is the usual way to live with a cycle, and a package is one module.
  if (isNear && (edge.entry.code.inside("function") || scene.root.idioms.folderScoped)) return undefined;
  const word = path.endsWith(".go") ? posix.basename(posix.dirname(path)) : stemOf(path);
  const loadedBy = async (files: string[], mentions = ""): Promise<Edge[]> => {
    const edges: Edge[] = [];
    for await (const root of project.codeWhere(files.slice(0, MAX_FILES_BETWEEN), (text) => text.includes(mentions))) {
      edges.push(...(await edgesOf(root, project)).filter(({ entry }) => !entry.code.inside("function")));
    }
    return edges;
  };
  const onward = await loadedBy(edge.files);
  const between = [...new Set(onward.flatMap(({ files }) => files))].filter((file) => !isHub(file));
  const leadsBack = ({ files }: Edge): boolean => files.includes(path);
  const back = onward.find(leadsBack) ?? (await loadedBy(between, word)).find(leadsBack);
  if (!back) return undefined;
  const last = back.entry.code.source.path;
  const step = onward.includes(back) ? undefined : onward.find(({ files }) => files.includes(last));
  const chain = [path, ...(step ? [step.entry.code.source.path] : []), last, path];
  return {
    at: edge.entry.code,
    message: `Importing ${cite(edge.entry.specifier)} creates a circular dependency, an import cycle: ${chain.join(" → ")}. That module already imports this one.`,
    evidence: [...(step ? [step.entry.code] : []), back.entry.code, ...firstUseOf(edge.entry)],
  };
}
