export { clicksmith } from "./vite/by-hand.js";
