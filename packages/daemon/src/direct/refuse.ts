import { ClickSmithError, type DirectRefusal } from "@clicksmith/protocol";

type WayOut = Pick<DirectRefusal, "rule" | "advice">;

export const ASK_AN_AGENT = "An agent can make changes that direct cannot.";

export class EditRefusal extends ClickSmithError {
  readonly wayOut: WayOut;

  constructor(reason: string, wayOut: WayOut) {
    super("BAD_REQUEST", reason);
    this.wayOut = wayOut;
  }
}

export function refuse(reason: string, wayOut: WayOut = {}): never {
  throw new EditRefusal(reason, wayOut);
}
