import type { Driver } from "../driver.js";
import { launchAgent } from "./launch.js";

/** Any agent that speaks version 1 of the Agent Client Protocol. */
export const acpDriver: Driver = {
  announcesModes: true,
  async start(context) {
    const { program, logFile, warmUp } = await launchAgent(context);
    // The SDK loads while the program starts.
    const { AcpSession } = await import("./session.js");
    const session = new AcpSession(context, program, logFile);
    await program.ready(session.open());
    warmUp();
    return session;
  },
};
