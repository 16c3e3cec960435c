export function BillingToggle({ yearly, onChange }) {
  return (
    <div className="billing" role="group" aria-label="Billing period">
      <button type="button" aria-pressed={!yearly} onClick={() => onChange(false)}>
        Monthly
      </button>
      <button type="button" aria-pressed={yearly} onClick={() => onChange(true)}>
        Yearly <span className="saving">Save 20%</span>
      </button>
    </div>
  );
}
