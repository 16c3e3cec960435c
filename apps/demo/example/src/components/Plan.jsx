const YEARLY_RATE = 0.8;

export function Plan({ name, summary, monthly, yearly, features, featured, children }) {
  return (
    <article className={featured ? "plan featured" : "plan"}>
      {featured && <span className="badge">Recommended</span>}
      <h2>{name}</h2>
      <p>{summary}</p>
      <p className="price">
        <strong>${yearly ? monthly * YEARLY_RATE : monthly}</strong> a month
      </p>
      {children}
      <ul>
        {features.map((feature) => (
          <li key={feature}>{feature}</li>
        ))}
      </ul>
    </article>
  );
}
