// Zod would try `new Function` as it makes a schema, and the panel's CSP would report that in the app's console.
// Schemas are made on import, so this file comes before any other.
import { config } from "zod";

config({ jitless: true });
