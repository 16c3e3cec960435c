import { accounts } from "./suites/accounts.js";
import { conformance } from "./suites/conformance.js";
import { runs } from "./suites/runs.js";

conformance("gemini");
accounts("gemini");
runs("gemini");
