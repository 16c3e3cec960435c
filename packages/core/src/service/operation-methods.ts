import { type Input, type OperationName, operations } from "@clicksmith/protocol";
import type { Call, OperationResult } from "../util/call.js";

type Method<N extends OperationName> = (
  ...args: object extends Input<N> ? [input?: Input<N>, call?: Call] : [input: Input<N>, call?: Call]
) => Promise<OperationResult<N>>;

abstract class Dispatcher {
  abstract call<N extends OperationName>(name: N, input: unknown, call?: Call): Promise<OperationResult<N>>;
}

for (const name of Object.keys(operations) as OperationName[]) {
  Object.defineProperty(Dispatcher.prototype, name, {
    value(this: Dispatcher, input: unknown = {}, call?: Call) {
      return this.call(name, input, call);
    },
  });
}

/** A base class with a method for each operation in the table, all of which go through `call`. */
export const OperationMethods = Dispatcher as unknown as abstract new () => {
  [N in OperationName]: Method<N>;
};
