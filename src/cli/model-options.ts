import type { Argv } from "yargs";
import type { Commands } from "./commands.js";
import { FORMAT } from "./review-options.js";

const commands = (): Promise<typeof import("./model-commands.js")> => import("./model-commands.js");
const NAME = { type: "string", demandOption: true } as const;

export function modelSubcommands(parser: Argv): Argv {
  return parser
    .command("list", "Show the known and installed models", { format: FORMAT }, async ({ format }) =>
      (await commands()).listModels(format),
    )
    .command(
      "pull <name>",
      "Download a model, by name or as hf:user/repo/file.gguf",
      (pull) => pull.positional("name", NAME),
      async ({ name }) => (await commands()).pullModel(name),
    )
    .command(
      "import <source>",
      "Convert a Llama safetensors model, from a folder or hf:user/repo",
      (convert) =>
        convert.positional("source", NAME).options({
          name: { type: "string", requiresArg: true, describe: "What to call it" },
          quant: { choices: ["q4_0", "q8_0"] as const, default: "q4_0" as const, describe: "How to store the weights" },
        }),
      async ({ source, name, quant }) => (await commands()).importModel(source, { name, quant }),
    )
    .command(
      "use <name>",
      "Review with this model from now on",
      (use) => use.positional("name", NAME),
      async ({ name }) => (await commands()).useModel(name),
    )
    .command(
      "remove <name>",
      "Delete a model",
      (remove) => remove.positional("name", NAME),
      async ({ name }) => (await commands()).removeModel(name),
    )
    .demandCommand(1, "Name one of list, pull, import, use and remove");
}

export const modelCommands: Commands = (parser) =>
  parser.command("model", "List, pull, import, use or remove models", modelSubcommands);
