import { Button } from "./components/Button.jsx";
import { Header } from "./components/Header.jsx";

export function Guide() {
  return (
    <>
      <Header page="docs" />
      <main>
        <section className="guide">
          <h1>Your first monitor</h1>
          <p>Name a site, choose who hears of an outage, and you are done.</p>
          <Button className="primary">Add a monitor</Button>
        </section>
      </main>
      <footer>
        This page shares its button and its styles with Pricing. Change either, and the report says so.
      </footer>
    </>
  );
}
