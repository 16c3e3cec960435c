import type { VNode } from "preact";
import { attempt } from "../../state/failure.js";
import { headless, shareLogin } from "../../state/headless.js";

export function ShareLogin(): VNode {
  return (
    <label class="option">
      <input
        type="checkbox"
        checked={headless.value?.sharesLogin}
        onChange={({ currentTarget }) => void attempt(() => shareLogin(currentTarget.checked))}
      />
      Share my login, for this project
      <small>
        The agent's model will see your logged-in pages. Requests that write are held back, but a GET can
        still change things.
      </small>
    </label>
  );
}
