import { looksThrough } from "./real-clis.js";

looksThrough("gemini");
looksThrough("opencode");
