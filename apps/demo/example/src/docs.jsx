import { createRoot } from "react-dom/client";
import { Guide } from "./Guide.jsx";
import "./styles.css";

createRoot(document.getElementById("root")).render(<Guide />);
