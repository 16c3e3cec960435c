export { languageOf, parseSource } from "../parse/parse-source.js";
export type { Source, SourceElement } from "../source.js";
export { writtenClasses } from "./class-strings.js";
export type { Edit, Outcome, Splice, StyleEdit } from "./edit.js";
export { editElement } from "./edit-element.js";
export { escapeFor } from "./escape.js";
export { findElements } from "./find-elements.js";
export { applySplices } from "./splices.js";
