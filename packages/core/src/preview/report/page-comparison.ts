import type { Fault, NodeFacts, PageChange, PageReport, PicturePart, Target } from "@clicksmith/protocol";
import type { PictureShare } from "../headless/pictures.js";
import type { SourceLines } from "../headless/source-lines.js";
import type { Tab } from "../headless/tab.js";
import { type PageState, takePictures } from "./capture.js";
import { type ChangeGroup, groupChanges, summarize } from "./changes.js";
import { findDifferences, isOfLayout, type PageDifference } from "./differences.js";
import { keyOf } from "./fault-key.js";
import { matchNodes } from "./match.js";
import { withoutNoise } from "./noise.js";

const MAX_CHANGES = 12;
/** More are described than listed, since some turn out to be noise. */
const MAX_DESCRIBED = 60;
const MAX_SELECTORS = 50;

/** After is pictured first, and must leave room for Before. */
export type ReportPictures = Record<"before" | "after", PictureShare>;

interface NodeDetails {
  name: string;
  target: Target | undefined;
  picture: PicturePart | undefined;
}

/** A rule that an element breaks. `node` is that element in the first reading of Before, if that has it. */
interface Violation {
  rule: string;
  node: number | undefined;
  fault: Fault;
}

/** One route at one width. It reads Before, then After, and Before again if they differ, to learn what is noise. */
export class PageComparison {
  readonly width: number;
  readonly #before: PageState;
  readonly #pictures: ReportPictures;
  #differences: PageDifference[] = [];
  #faults: Fault[] = [];
  #oldFaults: Fault[];
  #violations: Violation[] = [];
  readonly #oldViolations = new Set<string>();
  readonly #details = { before: new Map<number, NodeDetails>(), after: new Map<number, NodeDetails>() };
  #selectors = new Map<number, string>();

  constructor(width: number, before: PageState, pictures: ReportPictures) {
    this.width = width;
    this.#before = before;
    this.#pictures = pictures;
    this.#oldFaults = before.faults;
  }

  get differs(): boolean {
    return this.#differences.length > 0 || this.#faults.some((fault) => !this.#isOld(fault));
  }

  get differsInLayout(): boolean {
    return this.#differences.some(isOfLayout);
  }

  async readAfter(tab: Tab, { reading, faults }: PageState, lines: SourceLines): Promise<void> {
    this.#differences = findDifferences(this.#before.reading, reading);
    this.#faults = faults;
    const groups = this.#groups().slice(0, MAX_DESCRIBED);
    if (groups.length === 0) return;
    const nodes = groups.flatMap(({ members }) => members.slice(0, MAX_SELECTORS).map(({ after }) => after));
    const selectors = await tab.ask("selectorsOf", nodes);
    this.#selectors = new Map(nodes.map((node, index) => [node, selectors[index] ?? ""]));
    await this.#describe(
      tab,
      "after",
      groups.map(({ members }) => [members[0].after, members[0].after]),
      lines,
    );
  }

  async auditAfter(tab: Tab, { reading }: PageState, lines: SourceLines): Promise<void> {
    const matches = matchNodes(this.#before.reading, reading);
    const broken = (await tab.audit()).flatMap(({ nodes, ...rest }) =>
      nodes.slice(0, MAX_DESCRIBED).map((node) => ({ ...rest, node })),
    );
    const facts = await tab.ask(
      "describe",
      broken.map(({ node }) => node),
    );
    this.#violations = await Promise.all(
      broken.map(async ({ rule, help, node }, index): Promise<Violation> => {
        const { name, query } = facts[index] as NodeFacts;
        const target = await lines.causeOf(query);
        return {
          rule,
          node: matches[node],
          fault: { kind: "accessibility", message: `${help}: ${name}`, target },
        };
      }),
    );
  }

  /** A change of layout counts only if a second load has it too. */
  readAfterAgain({ reading }: PageState): void {
    const again = findDifferences(this.#before.reading, reading);
    this.#differences = this.#differences.filter(
      (each) => !isOfLayout(each) || again.some(({ what, to }) => what === each.what && to === each.to),
    );
  }

  async readBeforeAgain(tab: Tab, { reading, faults }: PageState, lines: SourceLines): Promise<void> {
    const first = this.#before.reading;
    this.#differences = withoutNoise(this.#differences, first, reading);
    this.#oldFaults = [...this.#oldFaults, ...faults];
    const matches = matchNodes(first, reading);
    const pairs = this.#groups()
      .slice(0, MAX_CHANGES)
      .map(({ members: [{ before }] }): [number, number] => [before, matches.indexOf(before)]);
    await this.#describe(
      tab,
      "before",
      pairs.filter(([, now]) => now >= 0),
      lines,
    );
    if (this.#violations.length === 0) return;
    for (const { rule, nodes } of await tab.audit())
      for (const node of nodes) this.#oldViolations.add(`${rule} ${matches[node]}`);
  }

  /** `listed` holds the faults that the route's other widths have named. */
  result(route: string, listed: Set<string>): PageReport {
    const groups = this.#groups();
    const changes = groups.slice(0, MAX_CHANGES).map((group) => this.#changeOf(group));
    if (groups.length > MAX_CHANGES)
      changes.push({ key: "more", summary: `${groups.length - MAX_CHANGES} more changes`, selectors: [] });
    const faults = this.#faults.filter((fault) => !listed.has(keyOf(fault)) && listed.add(keyOf(fault)));
    const isOld = ({ rule, node }: Violation): boolean =>
      node !== undefined && this.#oldViolations.has(`${rule} ${node}`);
    // On a page with no change, noise cannot be told from a new fault.
    const violations = changes.length > 0 ? this.#violations : [];
    const errors = [
      ...faults.filter((fault) => !this.#isOld(fault)),
      ...byRule(violations.filter((each) => !isOld(each))),
    ];
    const oldErrors = [...faults.filter((fault) => this.#isOld(fault)), ...byRule(violations.filter(isOld))];
    return {
      route,
      width: this.width,
      changed: changes.length + errors.length > 0,
      changes,
      errors,
      oldErrors,
    };
  }

  #groups(): ChangeGroup[] {
    return groupChanges(this.#differences, this.width);
  }

  #isOld(fault: Fault): boolean {
    return this.#oldFaults.some((old) => keyOf(old) === keyOf(fault));
  }

  /** Each pair is an element as the differences name it, and as the open page does. */
  async #describe(
    tab: Tab,
    side: "before" | "after",
    pairs: [number, number][],
    lines: SourceLines,
  ): Promise<void> {
    const nodes = pairs.map(([, now]) => now);
    const facts = await tab.ask("describe", nodes);
    const [pictures, targets] = await Promise.all([
      takePictures(tab, nodes, this.#pictures[side]),
      Promise.all(facts.map(({ query }) => lines.causeOf(query))),
    ]);
    for (const [index, [node, now]] of pairs.entries())
      this.#details[side].set(node, {
        name: facts[index]?.name ?? "",
        target: targets[index],
        picture: pictures.get(now),
      });
  }

  #changeOf(group: ChangeGroup): PageChange {
    const [first] = group.members;
    const [before, after] = [this.#details.before.get(first.before), this.#details.after.get(first.after)];
    const named = group.isGone ? before : (after ?? before);
    return {
      key: group.key,
      summary: summarize(group, named?.name ?? "an element"),
      target: named?.target,
      selectors: [...new Set(group.members.flatMap((member) => this.#selectors.get(member.after) ?? []))],
      before: before?.picture,
      after: after?.picture,
    };
  }
}

function byRule(violations: Violation[]): Fault[] {
  return [...new Set(violations.map(({ rule }) => rule))].flatMap((rule) => {
    const [first, ...others] = violations.filter((each) => each.rule === rule);
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    return first ? [{ ...first.fault, message: first.fault.message + more }] : [];
  });
}
