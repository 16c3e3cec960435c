/** A service worker outlives the code that registers it, and would go on answering for the app's origin. */
export interface WorkerGuard {
  /** Call before the app's modules run, with the revision that the page was served for. */
  start(revision: string): void;
  /** Holds back the registrations of a page that is about to reload. */
  pause(): void;
  /** Undoes what any other preview has registered. True if the page has to load again to be rid of it. */
  settle(revision: string): Promise<boolean>;
  /** Unregisters the workers of a preview when the dev server has stopped. */
  abandon(): Promise<unknown>;
}

/** Runs in the app's page. It is sent as its own source text, so it may use nothing outside itself. */
export function guardWorkers(): WorkerGuard {
  /** In storage, since the tab that saw a preview begin may be closed when it ends. */
  const KEY = "clicksmith:workers";
  type Snapshot = { revision: string; own: string[] };
  const read = (): Snapshot | null => JSON.parse(localStorage.getItem(KEY) ?? "null") as Snapshot | null;
  const write = (snapshot: Snapshot): void => localStorage.setItem(KEY, JSON.stringify(snapshot));
  const list = (): Promise<readonly ServiceWorkerRegistration[]> =>
    navigator.serviceWorker.getRegistrations();
  const newestOf = (each: ServiceWorkerRegistration): ServiceWorker | null =>
    each.installing ?? each.waiting ?? each.active;
  const nameOf = (scope: string, worker: ServiceWorker | null): string => `${scope} ${worker?.scriptURL}`;
  const isOwn = ({ own }: Snapshot, each: ServiceWorkerRegistration): boolean =>
    own.includes(nameOf(each.scope, newestOf(each)));
  let hasSeenPreview = false;
  /** In case the dev server never answers, or a reload is canceled. */
  const MAX_WAIT_MS = 10_000;
  const atMost = (wait: Promise<unknown>): Promise<unknown> =>
    Promise.race([wait, new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS))]);
  let isPaused = false;
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));

  /** A worker can be active within milliseconds. So none is registered until the app's own have been recorded. */
  function holdRegistrations(container: ServiceWorkerContainer): void {
    const register = container.register.bind(container);
    container.register = async (...args) => {
      let registering: Promise<ServiceWorkerRegistration> | undefined;
      const start = (): Promise<ServiceWorkerRegistration> => (registering ??= register(...args));
      // Under the lock, since a worker is not listed until its script has come.
      const startInTurn = async (): Promise<void> => {
        await released;
        await withLock(async () => {
          if (!isPaused) await atMost(start());
        });
        if (!registering) await new Promise(() => {});
      };
      await atMost(startInTurn());
      return start();
    };
  }

  /** One tab at a time. A page that may have no storage, or is not secure, has no workers either. */
  async function withLock(work: () => Promise<boolean | void>): Promise<boolean> {
    try {
      return (await navigator.locks.request(KEY, work)) === true;
    } catch {
      return false;
    }
  }

  async function enter(revision: string): Promise<void> {
    if (!revision) return;
    hasSeenPreview = true;
    // Records active workers only: a previewed inline script may already be installing another.
    if (!read()) write({ revision, own: (await list()).map(({ scope, active }) => nameOf(scope, active)) });
  }

  /** The browser renews a worker on each load, so the app's own may by now run a preview's version of its script. */
  async function isAltered(registration: ServiceWorkerRegistration): Promise<boolean> {
    // Compares with the active worker: the app's own script may already be waiting behind the preview's.
    const before = registration.active;
    await registration.update().catch(() => {});
    return newestOf(registration) !== before;
  }

  async function settle(revision: string): Promise<boolean> {
    const snapshot = read();
    let hasRemoved = false;
    if (snapshot && snapshot.revision !== revision) {
      hasSeenPreview = true;
      for (const each of await list()) {
        if (isOwn(snapshot, each) && !(await isAltered(each))) continue;
        await each.unregister();
        hasRemoved = true;
      }
      if (revision) write({ ...snapshot, revision });
      else localStorage.removeItem(KEY);
    }
    await enter(revision);
    // Another tab may have unregistered the worker, which still controls this page until it reloads.
    const { controller } = navigator.serviceWorker;
    if (hasRemoved || !hasSeenPreview || !controller) return hasRemoved;
    return !(await list()).some(({ active }) => active === controller);
  }

  async function abandon(): Promise<void> {
    const snapshot = read();
    if (snapshot) for (const each of await list()) if (!isOwn(snapshot, each)) await each.unregister();
  }

  return {
    start(revision) {
      if (navigator.serviceWorker) holdRegistrations(navigator.serviceWorker);
      void withLock(() => enter(revision));
    },
    pause: () => void (isPaused = true),
    settle: (revision) => withLock(() => settle(revision)).finally(release),
    abandon: () => withLock(abandon).finally(release),
  };
}
