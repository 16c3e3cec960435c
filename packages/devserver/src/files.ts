// Files that are loaded by path. A bundle of this package keeps the same names beside its chunks.
const beside = (name: string): URL => new URL(name, import.meta.url);

export const PRELOAD = beside("preload.js");
export const STAMP_LOADER = beside("stamp-loader.js");
export const MODULE_HOOK = beside("module-hook.js");
export const PICKER_FOLDER = beside("picker/");
