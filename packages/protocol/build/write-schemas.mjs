// Writes the contract as JSON Schema, for editors and for programs in other languages.
import fs from "node:fs";
import * as z from "zod";
import * as protocol from "../dist/index.js";

// The input side of a shape leaves objects open, as the contract's readers must.
const io = "input";
const uri = (id) => `#/$defs/${id}`;

const registry = z.registry();
const aliases = {};
for (const [id, value] of Object.entries(protocol)) if (value instanceof z.ZodType) define(id, value);
for (const [name, { input, output }] of Object.entries(protocol.operations)) {
  define(`${name}.input`, input);
  if (typeof output !== "string") define(`${name}.output`, output);
}

// zod leaves the type to a `$ref` beside the pattern, and strict validators warn of that.
const typed = (schema) => ("pattern" in schema ? { type: "string", ...schema } : schema);

const { schemas } = z.toJSONSchema(registry, { io, uri });
const definitions = Object.entries(schemas).map(([id, { $id: _id, $schema: _draft, ...schema }]) => [
  id,
  typed(schema),
]);
write("schema.json", {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  title: `ClickSmith protocol ${protocol.PROTOCOL_VERSION}`,
  description: "Each shape by its name, and each operation as `<name>.input` and `<name>.output`.",
  $defs: { ...Object.fromEntries(definitions), ...aliases },
});

// Editors know this draft best.
write("agents.config.schema.json", {
  title: "ClickSmith's agents.config.json",
  ...z.toJSONSchema(protocol.ProjectConfig, { io, target: "draft-7" }),
});

function define(id, schema) {
  if (registry.has(schema)) aliases[id] = { $ref: uri(registry.get(schema).id) };
  else registry.add(schema, { id });
}

function write(name, schema) {
  fs.writeFileSync(new URL(`../dist/${name}`, import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
}
