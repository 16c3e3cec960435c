// A loader for webpack, Rspack and Turbopack. It must come before any loader that moves lines.
import fs from "node:fs";
import path from "node:path";
import { canStamp, type StampOptions, stamp } from "@clicksmith/markup";

export interface StampLoaderOptions extends Pick<StampOptions, "jsx"> {
  repoRoot: string;
}

interface LoaderContext {
  resourcePath: string;
  getOptions(): StampLoaderOptions;
  async(): (error: unknown, code?: string, map?: unknown) => void;
}

export default function stampLoader(this: LoaderContext, code: string, inputMap?: unknown): void {
  const done = this.async();
  const { repoRoot, jsx } = this.getOptions();
  const file = path.relative(repoRoot, this.resourcePath);
  const isUsers = canStamp(file) && !/^\.\.\/|(?:^|\/)(?:node_modules|\.next)\//.test(file);
  if (!isUsers || !isTheFile(code, this.resourcePath)) return done(null, code, inputMap);
  stamp(code, { file, jsx, map: true }).then((stamped) => {
    const map = stamped?.map && { ...JSON.parse(stamped.map), sources: [this.resourcePath] };
    done(null, stamped?.code ?? code, map);
  }, done);
}

/** If another loader has run, or the module is virtual, the code's lines are not a file's. */
function isTheFile(code: string, file: string): boolean {
  const withoutMark = (text: string): string => text.replace(/^\uFEFF/, "");
  return fs.existsSync(file) && withoutMark(fs.readFileSync(file, "utf8")) === withoutMark(code);
}
