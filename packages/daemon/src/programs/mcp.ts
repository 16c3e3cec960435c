import { serveMcp } from "../mcp.js";

await serveMcp();
