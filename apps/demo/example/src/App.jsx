import { useState } from "react";
import { BillingToggle } from "./components/BillingToggle.jsx";
import { Button } from "./components/Button.jsx";
import { Header } from "./components/Header.jsx";
import { Plan } from "./components/Plan.jsx";

export function App() {
  const [yearly, setYearly] = useState(false);

  return (
    <>
      <Header />
      <main>
        <section className="hero">
          <h1>Simple pricing</h1>
          <p>Pay only for the sites that you watch.</p>
          <BillingToggle yearly={yearly} onChange={setYearly} />
        </section>

        <section className="plans" aria-label="Plans">
          <Plan
            name="Hobby"
            summary="For side projects"
            features={["5 monitors", "Checks every 5 minutes", "Alerts by email", "7 days of history"]}
            monthly={0}
            yearly={yearly}
          >
            <Button>Start for free</Button>
          </Plan>
          <Plan
            name="Pro"
            summary="For products with customers"
            features={["50 monitors", "Checks every 30 seconds", "Your own domain", "A year of history"]}
            monthly={20}
            yearly={yearly}
            featured
          >
            <Button>Get started</Button>
          </Plan>
          <Plan
            name="Team"
            summary="For on-call rotations"
            features={["500 monitors", "Checks from 12 regions", "Single sign-on", "Audit log"]}
            monthly={60}
            yearly={yearly}
          >
            <Button>Talk to sales</Button>
          </Plan>
        </section>

        <form className="signup" onSubmit={(event) => event.preventDefault()}>
          <div>
            <h2>Not sure yet?</h2>
            <p>Watch one site for a week, with no card.</p>
          </div>
          <input type="text" aria-label="Your site" placeholder="example.com" />
          <Button className="primary">Watch my site</Button>
        </form>
      </main>
      <footer>
        An example app for ClickSmith. Alt+click anything and say what should change, or Alt+double-click a
        text to edit and tune it with no account.
      </footer>
    </>
  );
}
