export interface CspSources {
  /** On the boot script's tag. What that script imports inherits it. */
  nonce: string;
  panelOrigin: string | undefined;
}

/** Widens a Content-Security-Policy by what the picker needs, and leaves alone what it does not restrict. */
export function widenPolicies(header: string, cspSources: CspSources): string {
  return header
    .split(",")
    .map((policy) => widenPolicy(policy, cspSources))
    .join(", ");
}

function widenPolicy(policy: string, { nonce, panelOrigin }: CspSources): string {
  const directives = new Map<string, string[]>();
  for (const directive of policy.split(";")) {
    const [name = "", ...sources] = directive.trim().split(/\s+/);
    // Of two directives with one name, the first counts.
    if (name && !directives.has(name.toLowerCase())) directives.set(name.toLowerCase(), sources);
  }

  /** `names` is the directive to widen, then its fallbacks. */
  const allow = (names: [string, ...string[]], choose: (sources: string[]) => string): void => {
    const sources = [...names, "default-src"].map((name) => directives.get(name)).find(Boolean);
    if (!sources) return;
    const kept = sources.filter((source) => source.toLowerCase() !== "'none'");
    directives.set(names[0], [...new Set([...kept, choose(sources)])]);
  };

  // A first nonce would switch the page's 'unsafe-inline' off, and 'strict-dynamic' ignores 'self'.
  allow([directives.has("script-src-elem") ? "script-src-elem" : "script-src"], (sources) =>
    sources.some((source) => /^'(?:nonce-|sha\d+-|strict-dynamic)/i.test(source))
      ? `'nonce-${nonce}'`
      : "'self'",
  );
  allow(["connect-src"], () => "'self'");
  allow(["img-src"], () => "data:");
  if (panelOrigin) allow(["frame-src", "child-src"], () => panelOrigin);
  return [...directives].map(([name, sources]) => [name, ...sources].join(" ")).join("; ");
}
