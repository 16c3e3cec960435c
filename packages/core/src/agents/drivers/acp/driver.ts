import type { Driver } from "../driver.js";
import { Program } from "../shared/program.js";
import { launchOptions } from "./launch.js";

/** Any agent that speaks version 1 of the Agent Client Protocol. */
export const acpDriver: Driver = {
  async start(context) {
    const program = await Program.start(context, await launchOptions(context));
    // The SDK loads while the program starts.
    const { AcpSession } = await import("./session.js");
    const session = new AcpSession(context, program);
    await program.ready(session.open());
    return session;
  },
};
