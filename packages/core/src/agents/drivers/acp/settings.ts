import type {
  ClientContext,
  LoadSessionResponse,
  SessionConfigOption,
} from "@agentclientprotocol/sdk/unstable";
import type { Choice } from "@clicksmith/protocol";
import { checkModeAmong } from "../../program/checks.js";
import type { DriverContext } from "../driver.js";
import { notLoggedIn } from "../shared/problems.js";

/** `models` is from a draft of ACP that config options have replaced. Gemini still uses it. */
export type Announced = LoadSessionResponse & {
  models?: { currentModelId: string; availableModels: { modelId: string; name: string }[] };
};

interface Setting {
  current: string;
  choices: Choice[];
  /** Set if it is a config option, and has no method of its own. */
  configId?: string;
}

/** A session's mode and model, which agents announce either by themselves or among their config options. */
export class SessionSettings {
  readonly #context: DriverContext;
  readonly #agent: ClientContext;
  readonly #sessionId: string;
  #mode: Setting | undefined;
  #model: Setting | undefined;

  constructor(context: DriverContext, agent: ClientContext, sessionId: string) {
    this.#context = context;
    this.#agent = agent;
    this.#sessionId = sessionId;
  }

  get modeId(): string | undefined {
    return this.#mode?.current;
  }

  /** Sets them to what was asked for, whatever the agent's own settings or an earlier process left. */
  async open({ modes, models, configOptions }: Announced): Promise<void> {
    if (modes) {
      const choices = modes.availableModes.map(({ id, name }) => ({ id, label: name }));
      this.#mode = { current: modes.currentModeId, choices };
    }
    if (models) {
      const choices = models.availableModels.map(({ modelId, name }) => ({ id: modelId, label: name }));
      this.#model = { current: models.currentModelId, choices };
    }
    this.#read(configOptions ?? []);
    const { provider, model, modeId = provider.acp?.defaultMode } = this.#context;
    // OpenCode never says that a login is missing. It just has no model to offer.
    if (this.#model?.choices.length === 0) throw notLoggedIn(provider, "it has no model to use");
    if (modeId !== undefined && modeId !== this.modeId) await this.#chooseMode(modeId);
    if (model !== undefined && this.#model && model !== this.#model.current) {
      await this.#choose(this.#model, model, "session/set_model", { modelId: model });
    }
    this.#announce();
  }

  async setMode(modeId: string): Promise<void> {
    await this.#chooseMode(modeId);
    this.#announce();
  }

  modeChanged(modeId: string): void {
    if (this.#mode && modeId !== this.#modeToSend(this.#mode.current)) this.#mode.current = modeId;
    this.#announce();
  }

  /** The model could write the same text, so a notice never makes the mode looser than the current or default one. */
  modeNoticed(modeId: string): void {
    const ids = this.#modes().map(({ id }) => id);
    const allowed = [this.modeId, this.#context.provider.acp?.defaultMode].map((id) => ids.indexOf(id ?? ""));
    if (ids.slice(0, Math.max(...allowed) + 1).includes(modeId)) this.modeChanged(modeId);
  }

  optionsChanged(options: SessionConfigOption[]): void {
    this.#read(options);
    this.#announce();
  }

  async #chooseMode(modeId: string): Promise<void> {
    checkModeAmong(this.#context.provider.id, this.#modes(), modeId);
    if (!this.#mode) return;
    const own = this.#modeToSend(modeId);
    await this.#choose(this.#mode, own, "session/set_mode", { modeId: own });
    this.#mode.current = modeId;
  }

  /** In the entry's `editMode` the agent goes on asking, and its requests are answered here. */
  #modeToSend(modeId: string): string {
    const { editMode, defaultMode = modeId } = this.#context.provider.acp ?? {};
    return modeId === editMode ? defaultMode : modeId;
  }

  async #choose(setting: Setting, value: string, method: string, params: object): Promise<void> {
    const { configId } = setting;
    const sessionId = this.#sessionId;
    if (configId) await this.#agent.request("session/set_config_option", { sessionId, configId, value });
    else await this.#agent.request(method, { sessionId, ...params });
    setting.current = value;
  }

  /** Strictest first, where the entry ranks them. One that it does not know counts as the loosest. */
  #modes(): Choice[] {
    const ranked = this.#context.provider.acp?.modes ?? [];
    const rank = ({ id }: Choice): number => (ranked.includes(id) ? ranked.indexOf(id) : ranked.length);
    return (this.#mode?.choices ?? []).toSorted((a, b) => rank(a) - rank(b));
  }

  #read(options: SessionConfigOption[]): void {
    for (const option of options) {
      if (option.type !== "select") continue;
      const choices = option.options
        .flatMap((each) => ("group" in each ? each.options : [each]))
        .map(({ value, name }) => ({ id: value, label: name }));
      const setting = { current: option.currentValue, choices, configId: option.id };
      if (option.category === "mode") {
        const held = this.#mode?.current;
        this.#mode =
          held && this.#modeToSend(held) === setting.current ? { ...setting, current: held } : setting;
      }
      if (option.category === "model") this.#model = setting;
    }
  }

  #announce(): void {
    this.#context.emit({
      type: "session",
      modeId: this.modeId,
      modes: this.#modes(),
      model: this.#model?.current,
      models: this.#model?.choices,
    });
  }
}
