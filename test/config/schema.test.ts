import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { CHECKS } from "../../src/checks/registry.js";
import { defaultConfig } from "../../src/config/defaults.js";
import { configSchema, jsonSchema } from "../../src/config/schema.js";
import { packageFile } from "../../src/domain/package-file.js";

const read = (path) => readFileSync(packageFile(path), "utf8");
const published = JSON.parse(read("docs/reviewrc.schema.json"));

test("the JSON Schema is current; if not, run `node scripts/schema.js`", () => {
  expect(published).toEqual(JSON.parse(JSON.stringify(jsonSchema())));
});

test("the JSON Schema takes the example and every check's name, and no misspelt key", () => {
  const accepts = (data) => z.fromJSONSchema(published).safeParse(data).success;
  expect(accepts(parse(read(".reviewrc.example")))).toBe(true);
  expect(accepts({ off: [...CHECKS.map(({ id }) => id), "team/sql"] })).toBe(true);
  expect(accepts({ stritc: true })).toBe(false);
});

test("the example and the manual name every setting", () => {
  const keys = Object.keys(configSchema().shape).filter((key) => key !== "$schema");
  expect(Object.keys(parse(read(".reviewrc.example"))).sort()).toEqual(keys.toSorted());
  for (const key of keys) expect(read("docs/configuration.md")).toContain(`| \`${key}`);
});

test("without a file, the settings are those of an empty one", () => {
  expect(defaultConfig()).toEqual(configSchema().parse({}));
});
