export interface PanelHost {
  /** The origin of the app's page. Without one the panel is the dashboard. */
  appOrigin?: string;
  /** The panel is in a window that the page opened, and not in a frame. */
  isWindow?: boolean;
  /** The extension can be used on any local page, so the user confirms the project and the panel always names it. */
  extension?: {
    /** The root of the project that the user has confirmed for this tab. */
    confirmedProject?: string;
    storeConfirmedProject(root: string): void;
  };
  /** Starts pairing. */
  pair?: () => void;
}

/** Filled in once, by `mountPanel`. */
export const host: PanelHost = {};
