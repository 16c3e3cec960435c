import type { ChangedFile } from "@clicksmith/protocol";

const MANIFEST = /(^|\/)(package\.json|package-lock\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/;

export function isManifest({ path }: ChangedFile): boolean {
  return MANIFEST.test(path);
}

/** Apply brings no installed package along, so after a change to a manifest the user must run this. */
export async function installCommand(root: string, files: ChangedFile[]): Promise<string | undefined> {
  const manifest = files.find(isManifest);
  if (!manifest) return undefined;
  const { detect } = await import("package-manager-detector/detect");
  const found = await detect({ cwd: `${root}/${manifest.path.replace(MANIFEST, "")}`, stopDir: root });
  return `${found?.name ?? "npm"} install`;
}
