import { mountPicker } from "@clicksmith/picker";
import type { Picker } from "@clicksmith/protocol";
import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";

export default defineUnlistedScript(() => {
  let picker: Picker | undefined;
  globalThis.clicksmithPicker ??= (config) => (picker ??= mountPicker(config));
});
