import { posix } from "node:path";
import { asPattern } from "../../../domain/text.js";
import { isTest } from "../../../units/file-kinds.js";
import { gather, type Lead, type Suspicion } from "../lead.js";
import { type Edge, edgesOf, firstUseOf, newEdges } from "../new-imports.js";
import type { Scene } from "../scene.js";

const MAX_FILES = 60;

/** A new import runs against all the others between two folders. */
export const againstTheGrain: Lead = {
  rubric: "architecture",
  name: "against-the-grain",
  find: async (scene) => gather(await newEdges(scene), (edge) => reversal(edge, scene)),
};

async function reversal({ entry, files }: Edge, scene: Scene): Promise<Suspicion | undefined> {
  const [ours, theirs] = [scene.path, files[0] ?? ""].map((path) => path.split("/").slice(0, -1));
  const fork = ours?.findIndex((folder, depth) => folder !== theirs?.[depth]) ?? -1;
  // A folder and one inside it are not layers.
  if (!ours || !theirs || fork < 0 || fork >= theirs.length) return undefined;
  const [here, there] = [ours.slice(0, fork + 1).join("/"), theirs.slice(0, fork + 1).join("/")];
  const against = await importsBetween(there, here, scene, 2);
  if (!against?.length || (await importsBetween(here, there, scene, 1))?.length !== 0) return undefined;
  return {
    at: entry.code,
    message: `${here}/ now depends on ${there}/, but every other import between the two runs the opposite way. That reverses the direction of the dependency: the lower layer imports the one above it, and the folders form a cycle.`,
    evidence: [...against.map((edge) => edge.entry.code), ...firstUseOf(entry)],
  };
}

/** Up to `enough` of the imports that were there before. Nothing if there are too many files to be sure. */
async function importsBetween(from: string, to: string, scene: Scene, enough: number): Promise<Edge[] | undefined> {
  const { project, path } = scene;
  const inside = new RegExp(`^${asPattern(from)}/.*${asPattern(posix.extname(path))}$`, "s");
  const paths = (await project.files.tree.paths()).files(inside).filter((file) => !isTest(file));
  if (paths.length > MAX_FILES) return undefined;
  const found: Edge[] = [];
  for await (const root of project.codeWhere(paths, (text) => text.includes(posix.basename(to)))) {
    const edges = await edgesOf(root, project);
    const crossing = edges.find(({ entry, files }) => scene.isOld(entry.code) && files[0]?.startsWith(`${to}/`));
    if (crossing && found.push(crossing) >= enough) break;
  }
  return found;
}
