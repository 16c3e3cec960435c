export interface PanelHost {
  /** The page that frames the panel. Without one the panel is the dashboard. */
  appOrigin?: string;
  /** What the Connect button does while there is no credential. */
  pair?: () => void;
}

/** Filled in once, by `mountPanel`. */
export const host: PanelHost = {};
