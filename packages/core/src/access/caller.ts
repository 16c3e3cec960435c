export type Caller =
  | { role: "owner" }
  | { role: "panel"; pairingId: string }
  | { role: "devserver" }
  | { role: "agent"; agentId: string }
  | { role: "anyone" };

export const OWNER: Caller = { role: "owner" };
