import { looksThrough } from "./real-clis.js";

looksThrough("claude");
looksThrough("codex");
looksThrough("gemini");
looksThrough("opencode");
