declare module "launch-editor/guess.js" {
  /** `LAUNCH_EDITOR`, else an editor that is running, else `VISUAL` or `EDITOR`. */
  export default function guessEditor(): [string | null];
}
