// The daemon puts this into each page of its headless browser, before the page's own scripts.
import type { PickerConfig, Probe, ProbeConfig } from "@clicksmith/protocol";
import { hideSecrets } from "../describe/error.js";
import { selectorOf } from "../describe/locators.js";
import { inSource } from "../locate/error-source.js";
import { findAgain } from "../marks/find-again.js";
import { typedValuesIn } from "../page/text.js";
import { audit } from "./audit.js";
import { factsOf } from "./facts.js";
import { useLogin } from "./login.js";
import { outlineOf } from "./outline.js";
import { watchActivity } from "./quiet.js";
import { readPage } from "./read-page.js";
import { reveal } from "./reveal.js";
import { makeSteady } from "./steady.js";

export function startProbe({ steadyAt, login, ...places }: ProbeConfig): Probe {
  const config: PickerConfig = { panelUrl: "", ...places };
  const untilQuiet = watchActivity();
  if (steadyAt !== undefined) makeSteady(steadyAt);
  const hideFields = login && useLogin(login);
  let elements: Element[] = [];
  const at = (nodes: number[]): Element[] => nodes.map((node) => elements[node] ?? document.documentElement);

  return {
    async untilQuiet(limitMs) {
      const isQuiet = await untilQuiet(limitMs);
      hideFields?.();
      return isQuiet;
    },
    read() {
      const page = readPage();
      elements = page.elements;
      return JSON.stringify(page.reading);
    },
    describe: (nodes) => Promise.all(at(nodes).map((element) => factsOf(element, config))),
    selectorsOf: (nodes) => at(nodes).map(selectorOf),
    reveal: (nodes) => reveal(at(nodes)),
    revealMark(mark) {
      const element = findAgain(mark);
      return (element && reveal([element])[0]) ?? null;
    },
    outline: (changed, mark) => outlineOf((mark && findAgain(mark)) ?? document.body, changed, config),
    audit: () => audit(elements),
    describeError: async (message, stack) => ({
      message: login ? hideSecrets(message, typedValuesIn(document)) : message,
      ...(await inSource(stack, config)),
    }),
    leave: () => sessionStorage.clear(),
  };
}
