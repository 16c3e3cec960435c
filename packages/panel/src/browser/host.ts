export interface PanelHost {
  /** The origin of the app's page. Without one the panel is the dashboard. */
  appOrigin?: string;
  /** The panel is in a window that the page opened, and not in a frame. */
  isWindow?: boolean;
  /** Nothing ties the page to the paired project, so the user confirms it and the panel always names it. */
  namesProject?: boolean;
  /** Starts pairing. */
  pair?: () => void;
}

/** Filled in once, by `mountPanel`. */
export const host: PanelHost = {};
