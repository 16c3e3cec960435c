import type { Element as Mark } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { setScope } from "../../state/marks.js";
import { Segments } from "../kit/controls.js";

export function ScopeChoice({ mark: { id, instance, scope } }: { mark: Mark }): VNode {
  return (
    <Segments
      label={`Scope of #${id}`}
      value={scope}
      options={[
        { id: "instance", label: "Only this one" },
        { id: "component", label: instance ? `All ${instance.count}` : "Its component" },
      ]}
      onChange={(next) => void setScope(id, next)}
    />
  );
}
