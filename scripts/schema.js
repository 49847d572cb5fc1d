// Writes the JSON Schema of .reviewrc from its zod schema. A test fails while the two differ.
//
//   npm run build && node scripts/schema.js
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { jsonSchema } from "../dist/config/schema.js";

const FILE = "docs/reviewrc.schema.json";

writeFileSync(FILE, JSON.stringify(jsonSchema(), null, 2));
execSync(`npx biome format --write ${FILE}`, { stdio: "inherit" });
