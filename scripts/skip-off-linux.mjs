// A test says in its name or its file's name that it needs Linux. Elsewhere it is reported as skipped.
import { beforeEach } from "vitest";

const NEEDS_LINUX = /\.linux\.test\.|on Linux|bubblewrap:? true|BUBBLEWRAP=1/;

const isOffLinux = process.platform !== "linux" || "NO_BUBBLEWRAP" in process.env;

beforeEach(({ task, skip }) => {
  skip(isOffLinux && NEEDS_LINUX.test(task.fullName), "needs Linux with bubblewrap");
});
