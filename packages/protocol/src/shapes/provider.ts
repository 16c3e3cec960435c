import * as z from "zod";

export const DriverId = z.enum(["command", "claude", "codex", "acp"]);
export type DriverId = z.infer<typeof DriverId>;

export const Choice = z.object({ id: z.string(), label: z.string() });
export type Choice = z.infer<typeof Choice>;

export const ProviderInfo = z.object({
  id: z.string(),
  label: z.string(),
  driver: DriverId,
  installed: z.boolean(),
  default: z.boolean(),
  install: z.string().optional().describe("The command that installs it"),
  models: z.array(Choice).optional().describe("As the provider last announced them"),
  login: z.string().optional().describe("The login that its last agent used, in words, where it tells"),
});
export type ProviderInfo = z.infer<typeof ProviderInfo>;
