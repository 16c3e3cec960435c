import { useEffect, useState } from "preact/hooks";
import { onOnline } from "../../daemon/connection.js";
import { oneAtATime } from "../../state/one-at-a-time.js";

/** The result of `load` for this `key`. It is undefined while loading, never an earlier key's result. */
export function useLoaded<T>(key: string, load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: T }>();
  useEffect(() => {
    let isWanted = true;
    const stop = onOnline(
      oneAtATime(async () => {
        const value = await load();
        if (isWanted) setLoaded({ key, value });
      }),
    );
    return () => {
      isWanted = false;
      stop();
    };
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}
