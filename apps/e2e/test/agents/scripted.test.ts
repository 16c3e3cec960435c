import { conformance } from "./suites/conformance.js";

conformance("scripted");
