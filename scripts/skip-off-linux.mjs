// A test says in its name or its file's name that it needs Linux. Elsewhere it is reported as skipped.
import { beforeEach } from "vitest";

const NEEDS_LINUX = /\.linux\.test\.|on Linux|bubblewrap:? true|BUBBLEWRAP=1/;

beforeEach(({ task, skip }) => {
  skip(process.platform !== "linux" && NEEDS_LINUX.test(task.fullName), "needs Linux");
});
