import { Button } from "./Button.jsx";

export function Header({ page = "pricing" }) {
  return (
    <header className="header">
      <a className="logo" href="/">
        <svg viewBox="0 0 28 28" aria-hidden="true">
          <rect width="28" height="28" rx="8" />
          <path d="M6 15h4l2.5-6 3.5 11 2.5-5H22" />
        </svg>
        Tideline
      </a>
      <nav aria-label="Main">
        <a href="/docs.html" aria-current={page === "docs" ? "page" : undefined}>
          Docs
        </a>
        <a href="/" aria-current={page === "pricing" ? "page" : undefined}>
          Pricing
        </a>
      </nav>
      <Button className="small">Log in</Button>
    </header>
  );
}
