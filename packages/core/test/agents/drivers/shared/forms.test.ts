import type { PermissionResponse } from "@clicksmith/protocol";
import { expect, test, vi } from "vitest";
import { fillForm } from "../../../../src/agents/drivers/shared/forms.js";
import type { TurnTracker } from "../../../../src/agents/drivers/shared/turn-tracker.js";

const FORM = {
  message: "Set it up",
  requestedSchema: {
    properties: {
      colour: { type: "string", title: "Colour", oneOf: [{ const: "#f00", title: "Red" }] },
      sides: { type: "array", items: { enum: ["top", "left"] } },
      bold: { type: "boolean" },
      size: { type: "integer" },
      note: { type: "string" },
    },
  },
};

function userWho(response: PermissionResponse) {
  const ask = vi.fn<Turns["ask"]>(async () => response);
  return { ask, turns: { ask } as unknown as TurnTracker };
}

test("shows a form's fields as questions, and gives the answers their types", async () => {
  const answers = { colour: "Red", sides: ["top", "left"], bold: "Yes", size: "12" };
  const { ask, turns } = userWho({ behavior: "allow", answers });
  expect(await fillForm(turns, FORM)).toEqual({
    action: "accept",
    content: { colour: "#f00", sides: ["top", "left"], bold: true, size: 12 },
  });
  expect(ask.mock.calls[0]?.[0].questions?.slice(0, 2)).toMatchObject([
    { question: "Colour", options: [{ label: "Red" }], multiSelect: false },
    { question: "Set it up", options: [{ label: "top" }, { label: "left" }], multiSelect: true },
  ]);
});

test("declines for a user who denies", async () => {
  expect(await fillForm(userWho({ behavior: "deny" }).turns, FORM)).toEqual({ action: "decline" });
});
