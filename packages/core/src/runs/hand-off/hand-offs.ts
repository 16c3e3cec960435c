import {
  BUNDLE_VERSION,
  ClickSmithError,
  Execution,
  type handOffOperations,
  type Image,
  LIMITS,
  type Output,
  type Parsed,
  type RecentError,
} from "@clicksmith/protocol";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { placeMark } from "../../marks/marks.js";
import { sourceIn } from "../../marks/read-source.js";
import type { Sessions, Submission } from "../../marks/sessions.js";
import type { EventBus } from "../../storage/event-bus.js";
import type { Call, Handlers } from "../../util/call.js";
import { now } from "../../util/clock.js";
import { writeBrief } from "../brief/brief.js";
import { named } from "../brief/quote.js";
import { withNotes } from "../notes.js";
import { quotableFilesOf } from "../turn-input.js";
import { Mailbox } from "./mailbox.js";
import { savePictures } from "./pictures.js";

type Brief = Awaited<ReturnType<typeof writeBrief>>;

/** Requests for an agent session that the user has open themselves, which works in their own files. */
export class HandOffs implements Handlers<typeof handOffOperations> {
  readonly mailbox: Mailbox<Brief>;
  readonly #config: DaemonConfig;
  readonly #sessions: Pick<Sessions, "submit">;

  constructor(config: DaemonConfig, sessions: Pick<Sessions, "submit">, events: EventBus) {
    this.mailbox = new Mailbox(() => events.announce({ type: "providers-changed" }));
    this.#config = config;
    this.#sessions = sessions;
  }

  handOff({
    sessionId,
    elementIds,
    prompt,
    images = [],
    pageErrors,
    wake,
  }: Parsed<"handOff">): Promise<Output<"handOff">> {
    return this.#sessions.submit(sessionId, elementIds, async (submission) => {
      if (wake && this.mailbox.size >= LIMITS.queuedRequests) {
        throw new ClickSmithError(
          "RUN_BUSY",
          `${LIMITS.queuedRequests} requests already wait for your session, which is the most. Tell your agent to call wait_for_request.`,
        );
      }
      const brief = await this.#write(submission, withNotes(prompt, submission.marks), images, pageErrors);
      if (wake) {
        submission.markSubmitted();
        this.mailbox.put(brief);
      }
      return { text: brief.text };
    });
  }

  async waitForRequest(
    { timeoutSeconds }: Parsed<"waitForRequest">,
    { signal }: Call,
  ): Promise<Output<"waitForRequest">> {
    return { request: (await this.mailbox.take(timeoutSeconds * 1000, signal)) ?? null };
  }

  async #write(
    { sessionId, app, marks }: Submission,
    prompt: string,
    images: Image[],
    pageErrors: RecentError[] | undefined,
  ): Promise<Brief> {
    const { root, cacheDir } = this.#config;
    const [source, quotable] = [sourceIn(root), await quotableFilesOf(root, marks)];
    const elements = marks.map((mark) => placeMark(mark, source));
    const closing = (all: Image[]): string =>
      [
        `# Where\n\nSource paths are relative to ${named(root)}.`,
        ...savePictures(cacheDir, all).map(
          (file, index) => `Image ${index + 1} is the file ${JSON.stringify(file)}.`,
        ),
      ].join("\n");
    return writeBrief({
      bundle: {
        v: BUNDLE_VERSION,
        sessionId,
        submittedAt: now(),
        prompt,
        app,
        elements,
        pageErrors,
        execution: Execution.parse({}),
      },
      read: (file) => (quotable.has(file) ? source(file) : undefined),
      source,
      repoRoot: root,
      converses: true,
      hasNewMarks: true,
      images,
      closing,
      earlierPrompts: [],
      notes: [],
      quotes: [],
      logSubjects: [],
    });
  }
}
