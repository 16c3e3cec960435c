import { ClickSmithError } from "@clicksmith/protocol";

export function refuse(reason: string): never {
  throw new ClickSmithError("BAD_REQUEST", reason);
}
