import open from "open";

/** Tries the user's browser. A machine may have none, so the caller prints the link as well. */
export async function openBrowser(url: string): Promise<void> {
  await open(url).then(
    (opener) => opener.on("error", () => {}),
    () => {},
  );
}
